"""Printed sheets: laid out once as plain marks, then drawn to the preview, a PDF or a printer."""
