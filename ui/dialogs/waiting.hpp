#pragma once

#include "ui/document/errand.hpp"

#include <QString>

class QWidget;

namespace chessplan::ui {

/// Runs an Errand to its end, and throws what it throws. If it takes more than a moment, a modal dialog shows its
/// progress. False if the user cancels or quits there.
bool runErrand(QWidget* parent, const QString& doing, Errand::Work work);

/// As runErrand(), for work with a result.
template <typename Work>
auto resultOfErrand(QWidget* parent, const QString& doing, Work work) {
    using Result = std::optional<std::invoke_result_t<Work, const Task&>>;
    const auto result = std::make_shared<Result>();
    const auto keep = [result, work = std::move(work)](const Task& task) { result->emplace(work(task)); };
    return runErrand(parent, doing, keep) ? std::move(*result) : Result();
}

} // namespace chessplan::ui
