#include "ui/document/progress.hpp"

#include "core/format/collection.hpp"
#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"
#include "ui/render/strings.hpp"

#include <QStandardPaths>

namespace chessplan::ui {

LessonProgress::LessonProgress(const QString& lessonName)
    : path_(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "progress" /
            toPath(lessonName + ".chessplan")) {
    try {
        works_ = stampOf(path_) ? puzzlesOf(readCollection(readFile(path_))) : Collection();
    } catch (const std::exception& error) {
        damage_ = toQString(messageOf(error));
        std::error_code ignored;
        std::filesystem::rename(path_, path_.native() + ".damaged", ignored); // or the next move would replace it
    }
}

LessonProgress::~LessonProgress() {
    background_.reset();
    try {
        if (saved_ != changes_) {
            save(works_);
        }
    } catch (const std::exception&) { // failed() has said so, if there was time
    }
}

std::shared_ptr<const Puzzle> LessonProgress::workOn(const Puzzle& puzzle) const {
    const auto found = std::ranges::find_if(works_, [&](const auto& work) { return work->asksTheSame(puzzle); });
    return found == works_.end() ? nullptr : *found;
}

void LessonProgress::keep(const std::shared_ptr<const Puzzle>& work) {
    if (const std::shared_ptr<const Puzzle> old = workOn(*work); !old || *old != *work) {
        std::erase(works_, old);
        works_.push_back(work);
        saveSoon();
    }
}

void LessonProgress::clear() {
    works_.clear();
    saveSoon();
}

void LessonProgress::saveSoon() {
    background_->follow([this, works = works_, change = ++changes_](const auto& /*stop*/, const auto& post) {
        try {
            save(works);
            post([this, change] { saved_ = change; });
        } catch (const std::exception& error) {
            post([this, cause = toQString(messageOf(error))] { emit failed(cause); });
        }
    });
}

void LessonProgress::save(const Collection& works) const {
    if (works.empty()) {
        std::filesystem::remove(path_);
    } else {
        makePrivateFolder(path_.parent_path());
        writeFileAtomically(path_, writeCollection(works), Readers::Owner);
    }
}

} // namespace chessplan::ui
