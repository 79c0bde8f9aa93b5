#include "ui/document/progress.hpp"

#include "core/format/collection.hpp"
#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"
#include "ui/render/strings.hpp"

#include <QStandardPaths>

namespace chessplan::ui {
namespace {

void putWork(Collection& works, const std::shared_ptr<const Puzzle>& work) {
    std::erase_if(works, [&](const auto& old) { return isSameQuestion(*old, *work); });
    works.push_back(work);
}

} // namespace

LessonProgress::LessonProgress(const QString& lessonName)
    : path_(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "progress" /
            toPath(lessonName + ".chessplan")) {
    try {
        works_ = read();
    } catch (const std::exception& error) {
        damage_ = toQString(messageOf(error));
        std::error_code ignored;
        std::filesystem::rename(path_, path_.string() + ".damaged", ignored); // or the next move would replace it
    }
}

LessonProgress::~LessonProgress() {
    background_.reset();
    try {
        if (!unsaved_.empty()) {
            merge(unsaved_);
        }
    } catch (const std::exception&) { // failed() has said so, if there was time
    }
}

std::shared_ptr<const Puzzle> LessonProgress::workOn(const Puzzle& puzzle) const {
    const auto found = std::ranges::find_if(works_, [&](const auto& work) { return isSameQuestion(*work, puzzle); });
    return found == works_.end() ? nullptr : *found;
}

void LessonProgress::keep(const std::shared_ptr<const Puzzle>& work) {
    putWork(works_, work);
    putWork(unsaved_, work);
    background_->follow([this, changed = unsaved_](const auto& /*stop*/, const auto& post) {
        try {
            merge(changed);
            post([this, changed] {
                std::ranges::for_each(changed, [this](const auto& done) { std::erase(unsaved_, done); });
            });
        } catch (const std::exception& error) {
            post([this, cause = toQString(messageOf(error))] { emit failed(cause); });
        }
    });
}

void LessonProgress::clear() {
    background_.emplace(); // or a write under way could bring it back
    works_.clear();
    unsaved_.clear();
    if (std::error_code error; !std::filesystem::remove(path_, error) && error) {
        emit failed(toQString(error.message()));
    }
}

Collection LessonProgress::read() const {
    return stampOf(path_) ? puzzlesOf(readCollection(readFile(path_))) : Collection();
}

void LessonProgress::merge(const Collection& changed) const {
    Collection works = read();
    std::ranges::for_each(changed, [&](const auto& work) { putWork(works, work); });
    makePrivateFolder(path_.parent_path());
    writeFileAtomically(path_, writeCollection(works), Readers::Owner);
}

} // namespace chessplan::ui
