"""The rules reference and the descriptions on cards and sheets, drawn from the data that the rules use."""
