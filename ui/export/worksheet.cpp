#include "ui/export/worksheet.hpp"

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "ui/export/atomic_device.hpp"
#include "ui/export/picture.hpp"
#include "ui/export/solved_file.hpp"
#include "ui/export/worksheet_page.hpp"
#include "ui/render/strings.hpp"

#include <QPdfWriter>

namespace chessplan::ui {
namespace {

class WorksheetWriter {
public:
    WorksheetWriter(const WorksheetRequest& request, const Task& task)
        : request_(request), task_(task),
          count_(request.files.isEmpty() ? request.count : static_cast<int>(request.files.size())) {
        require(request.perPage == 1 || request.perPage == 4 || request.perPage == 6,
                "A page holds 1, 4 or 6 puzzles.");
        require(count_ >= 1 && count_ <= WorksheetRequest::kMostPuzzles,
                {"A worksheet holds from 1 to {} puzzles.", WorksheetRequest::kMostPuzzles});
    }

    void write(QIODevice& device) {
        for (int index = 0; index < count_; ++index) {
            task_.reach(index, 3 * count_);
            Budget budget({.seconds = request_.secondsEach, .threads = availableThreads()}, task_.stop);
            answers_.push_back(request_.files.isEmpty() ? generateNew(budget) : load(request_.files[index], budget));
        }
        const QString title = request_.title.isEmpty() ? toQString(Message("Chessboard puzzles"))
                                                       : toQString(printable(request_.title.toStdString()));
        QPdfWriter pdf(&device);
        pdf.setTitle(title);
        pdf.setCreator(QStringLiteral("Chessplan"));
        pdf.setResolution(96);
        pdf.setPageSize(QPageSize(request_.paper));
        pdf.setPageMargins({15, 13, 15, 13}, QPageLayout::Millimeter);
        paintPages(pdf, [&](QPainter& painter) { paintSheets(painter, pdf, title); });
    }

private:
    void paintSheets(QPainter& painter, QPdfWriter& pdf, const QString& title) const {
        for (const bool isKey : {false, true}) {
            for (int first = 0; first < count_; first += request_.perPage) {
                task_.reach((isKey ? 2 : 1) * count_ + first, 3 * count_);
                if (isKey || first > 0) {
                    pdf.newPage();
                }
                const auto puzzles = std::span(answers_).subspan(first, std::min(request_.perPage, count_ - first));
                paintWorksheetPage(painter, QRectF(0, 0, pdf.width(), pdf.height()),
                                   {title, puzzles, first + 1, request_.perPage, isKey});
            }
        }
    }

    void require(bool holds, const Message& sentence) const {
        if (task_.stop.stop_requested()) {
            throw Task::Cancelled{};
        }
        if (!holds) {
            throw Task::Failure(sentence);
        }
    }

    Answer load(const QString& path, Budget& budget) const {
        Answer answer = solveFile(path, request_.kind ? request_.kind->id : "", budget).answer;
        if (answer.solution->refutation) {
            throw Error<std::logic_error>(Message::verbatim(shownPath(path).toStdString() + ": ") +
                                          answer.solution->reason().summary);
        }
        require(answer.solution->status != Status::Unproven,
                {"{} was not proven in time, so its par could be wrong.", shownPath(path).toStdString()});
        return answer;
    }

    Answer generateNew(Budget& budget) {
        const PuzzleKind& kind = request_.kind ? *request_.kind : allKinds().front();
        require(canGenerate(kind), {"There is no generator for {} puzzles.", kind.word()});
        constexpr int kMostRepeats = 200;
        Recipe recipe = request_.piece ? presetRecipe(kind, request_.difficulty, *request_.piece)
                                       : presetRecipe(kind, request_.difficulty);
        for (int repeats = 0;; ++repeats) {
            recipe.seed = seeds_.next();
            std::optional<Generated> made = generate(kind, recipe, budget);
            require(made && repeats < kMostRepeats,
                    {"Only {} different puzzles of this sort were found. Ask for fewer.", answers_.size()});
            if (std::ranges::none_of(answers_,
                                     [&](const Answer& old) { return old.puzzle->asksTheSame(made->puzzle); })) {
                made->puzzle.title.clear();
                return Answer::of(std::make_shared<const Puzzle>(std::move(made->puzzle)), std::move(made->solution));
            }
        }
    }

    const WorksheetRequest& request_;
    const Task& task_;
    int count_;
    Random seeds_{request_.seed};
    std::vector<Answer> answers_;
};

} // namespace

void writeWorksheet(const WorksheetRequest& request, const QString& path, const Task& task) {
    WorksheetWriter writer(request, task);
    try {
        AtomicDevice device(path);
        writer.write(device);
        task.reach(1, 1);
        device.commit();
    } catch (const std::bad_alloc&) {
        throw Task::Failure("There is not enough memory for the worksheet.");
    }
}

} // namespace chessplan::ui
