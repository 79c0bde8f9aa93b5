#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace chessplan::ui {

/// Labelled rows above an accept button and Cancel. Each control gets its label as its accessible name.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    [[nodiscard]] QDialogButtonBox& buttons() const { return *buttons_; }

    void addRow(const char* name, const QString& label, QWidget* control);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& entries, int current = 0);
    QSpinBox* addNumber(const char* name, const QString& label, int lowest, int highest, int value);
    QLineEdit* addText(const char* name, const QString& label, const QString& text = {});
    QCheckBox* addFlag(const char* name, const QString& label, bool isChecked = false);
    void addNote(const QString& text);
    /// To the right of the rows.
    void addBeside(QWidget* widget);

    /// These are for the controls that are there already.
    void onAnyChange(const std::function<void()>& react);
    /// Sets them, in their order, as they were last accepted under this group's name.
    void remember(const std::function<QString()>& group, const QStringList& exceptions = {});

private:
    QHBoxLayout* row_ = new QHBoxLayout;
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

} // namespace chessplan::ui
