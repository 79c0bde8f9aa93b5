#include "ui/dialogs/form_dialog.hpp"

#include "ui/panels/controls.hpp"

#include <QMetaProperty>
#include <QPushButton>
#include <QSettings>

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
    row_->addLayout(form_, 1);
    column->addLayout(row_);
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

void FormDialog::addBeside(QWidget* widget) {
    row_->addSpacing(12);
    row_->addWidget(widget, 0, Qt::AlignTop);
}

void FormDialog::onAnyChange(const std::function<void()>& react) {
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (auto* choice = qobject_cast<QComboBox*>(control)) {
            connect(choice, &QComboBox::currentIndexChanged, this, react);
        } else if (auto* number = qobject_cast<QSpinBox*>(control)) {
            connect(number, &QSpinBox::valueChanged, this, react);
        } else if (auto* text = qobject_cast<QLineEdit*>(control)) {
            connect(text, &QLineEdit::textChanged, this, react);
        } else if (auto* flag = qobject_cast<QCheckBox*>(control)) {
            connect(flag, &QCheckBox::toggled, this, react);
        }
    }
}

void FormDialog::remember(const std::function<QString()>& group, const QStringList& exceptions) {
    for (QWidget* control : findChildren<QWidget*>()) {
        // A choice's is its text, so one that is no longer offered has no effect.
        const QMetaProperty value = control->metaObject()->userProperty();
        const QString name = control->objectName();
        if (value.isValid() && !name.isEmpty() && !name.startsWith(u"qt_") && !exceptions.contains(name)) {
            if (const QVariant kept = QSettings().value(group() + u'/' + name); kept.isValid()) {
                value.write(control, kept);
            }
            connect(this, &QDialog::accepted, control,
                    [=] { QSettings().setValue(group() + u'/' + name, value.read(control)); });
        }
    }
}

} // namespace chessplan::ui
