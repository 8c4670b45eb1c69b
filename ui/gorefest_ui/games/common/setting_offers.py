"""A form's controls as one keyed menu, so that none of them needs the mouse."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.offers import Offer, numbered


def setting_offers(form: QWidget) -> list[Offer]:
    controls = [each for each in form.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
    controls.sort(key=lambda each: _place(form, each))
    return numbered([offer for offer in map(_offer, controls) if offer])


def _place(form: QWidget, control: QWidget) -> tuple[int, int]:
    middle = control.mapTo(form, control.rect().center())
    return middle.y() // form.fontMetrics().height(), middle.x()


def _offer(control: QWidget) -> Offer | None:
    name = control.accessibleName()
    if isinstance(control, Segmented):
        buttons = [Offer(each.text(), each.click, on=each.isChecked()) for each in control.buttons.values()]
        shown = ", ".join(each.text for each in buttons if each.on) or "none"
        return Offer(f"{name}: {shown}", choices=lambda: numbered(buttons))
    if isinstance(control, QComboBox):
        entries = [
            Offer(control.itemText(n), partial(control.setCurrentIndex, n), on=n == control.currentIndex())
            for n in range(control.count())
        ]
        return Offer(f"{name}: {control.currentText()}", choices=lambda: numbered(entries))
    if isinstance(control, QCheckBox):
        return Offer(control.text(), control.click, on=control.isChecked())
    if isinstance(control, QSpinBox | QLineEdit) and not isinstance(control.parent(), QSpinBox):
        return Offer(f"{name}: {control.text()}", partial(_type_in, control))
    return None


def _type_in(field: QSpinBox | QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
