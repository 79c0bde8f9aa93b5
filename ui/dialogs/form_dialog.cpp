#include "ui/dialogs/form_dialog.hpp"

#include "ui/panels/controls.hpp"

#include <QPushButton>

namespace chessplan::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    buttons_->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().height() * 24);
    column->addLayout(form_);
    column->addSpacing(6);
    column->addWidget(buttons_);
}

void FormDialog::addRow(const char* name, const QString& label, QWidget* control) {
    control->setObjectName(name);
    control->setAccessibleName(QString(label).remove(u'&').remove(u':'));
    form_->addRow(label, control);
    if (!focusWidget()) {
        control->setFocus();
    }
}

QComboBox* FormDialog::addChoice(const char* name, const QString& label, const QStringList& entries, int current) {
    auto* box = new QComboBox;
    box->addItems(entries);
    box->setCurrentIndex(current);
    addRow(name, label, box);
    return box;
}

QSpinBox* FormDialog::addNumber(const char* name, const QString& label, int lowest, int highest, int value) {
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setToolTip(tr("From %L1 to %L2").arg(lowest).arg(highest));
    addRow(name, label, box);
    return box;
}

QLineEdit* FormDialog::addText(const char* name, const QString& label, const QString& text) {
    auto* edit = new QLineEdit(text);
    addRow(name, label, edit);
    return edit;
}

QCheckBox* FormDialog::addFlag(const char* name, const QString& label, bool isChecked) {
    auto* box = new QCheckBox(label);
    box->setChecked(isChecked);
    addRow(name, {}, box);
    return box;
}

void FormDialog::addNote(const QString& text) {
    QLabel* label = makeLabel("note");
    label->setText(text);
    form_->addRow(label);
}

} // namespace chessplan::ui
