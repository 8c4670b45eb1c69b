"""Pages onto the printer that the GM chose."""

from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrinter

from gorefest_desktop.errors import Refusal
from gorefest_ui.sheets.pages import Page
from gorefest_ui.sheets.pdf import Steps, draw_steps


def page_numbers(printer: QPrinter, total: int) -> list[int]:
    """The pages asked for in the system's print dialog, in the order and number asked for."""
    ranges = printer.pageRanges()
    numbers = [number for number in range(1, total + 1) if ranges.isEmpty() or ranges.contains(number)]
    if not numbers:
        raise Refusal(f"None of those pages exists: the last is page {total}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return numbers * copies if printer.collateCopies() else [number for number in numbers for _ in range(copies)]


def print_steps(printer: QPrinter, pages: Sequence[Page], numbers: Sequence[int]) -> Steps:
    printer.setFullPage(True)  # the pages bring their own margins
    steps = draw_steps(printer, pages, numbers)
    try:
        for _ in steps:
            yield
    except GeneratorExit:
        printer.abort()  # before the painter ends, which would send what there is
        raise
    finally:
        steps.close()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal("The printer reported an error.")
