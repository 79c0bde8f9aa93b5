#include "ui/export/worksheet.hpp"

#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "ui/export/atomic_device.hpp"
#include "ui/export/picture.hpp"
#include "ui/export/puzzle_file.hpp"
#include "ui/export/worksheet_page.hpp"
#include "ui/render/strings.hpp"

#include <QPdfWriter>

namespace chessplan::ui {
namespace {

constexpr int kSheetDpi = 96;

class WorksheetWriter {
public:
    WorksheetWriter(const WorksheetRequest& request, const Task& task)
        : request_(request), task_(task),
          layout_(QPageSize(request.paper), QPageLayout::Portrait, {15, 13, 15, 13}, QPageLayout::Millimeter) {
        require(request.perPage == 1 || request.perPage == 4 || request.perPage == 6,
                "A page holds 1, 4 or 6 puzzles.");
    }

    /// Says what was left out.
    QStringList gather() {
        QStringList leftOut;
        std::vector<std::pair<std::shared_ptr<const Puzzle>, std::string>> given;
        for (const QString& path : request_.files) {
            std::vector<ReadResult> results = readPuzzleFile(path, request_.kind ? request_.kind->id : "");
            for (ReadResult& read : results) {
                if (const std::optional<Message> problem = problemIn(path, read)) {
                    leftOut << toQString(*problem);
                } else {
                    given.emplace_back(std::make_shared<const Puzzle>(std::move(read.puzzle)),
                                       shownPath(path).toStdString() +
                                           (results.size() > 1 ? fmt::format(":{}", read.boardLine) : ""));
                }
            }
        }
        for (int number = 0; const std::shared_ptr<const Puzzle>& puzzle : request_.puzzles) {
            const QString name = toQString({"Puzzle {}", ++number});
            if (const std::optional<Message> problem = findProblem(*puzzle)) {
                leftOut << name + ": " + toQString(*problem);
            } else {
                given.emplace_back(puzzle, name.toStdString());
            }
        }
        const int count = isGenerated() ? request_.count : static_cast<int>(given.size());
        require(count > 0 || leftOut.isEmpty(), Message::verbatim(leftOut.value(0).toStdString()));
        require(count >= 1 && count <= WorksheetRequest::kMostPuzzles,
                {"A worksheet holds from 1 to {} puzzles.", WorksheetRequest::kMostPuzzles});
        for (int index = 0; index < count; ++index) {
            task_.reach(index, 3 * count);
            Budget budget({.seconds = request_.secondsEach, .threads = availableThreads()}, task_.stop);
            sheet_.answers.push_back(isGenerated() ? generateNew(budget)
                                                   : solveGiven(given[index].first, given[index].second, budget));
        }
        arrange();
        return leftOut;
    }

    void write(QIODevice& device) const {
        QPdfWriter pdf(&device);
        pdf.setTitle(sheet_.title);
        pdf.setCreator(QStringLiteral("Chessplan"));
        pdf.setResolution(kSheetDpi);
        pdf.setPageLayout(layout_);
        const int count = static_cast<int>(sheet_.answers.size());
        const QRectF bounds(0, 0, pdf.width(), pdf.height());
        paintPages(pdf, [&](QPainter& painter) {
            QStringList overflow;
            for (const bool isKey : {false, true}) {
                for (int first = 0; first < count; first += sheet_.perPage) {
                    task_.reach((isKey ? 2 : 1) * count + first, 3 * count);
                    if (isKey || first > 0) {
                        pdf.newPage();
                    }
                    overflow << paintWorksheetPage(painter, bounds, sheet_, first, isKey);
                }
            }
            paintLongAnswers(painter, bounds, sheet_, overflow, [&] {
                task_.reach(1, 1);
                pdf.newPage();
            });
        });
    }

    [[nodiscard]] QImage preview(int height) const {
        constexpr int kGap = 24;
        const QRect paper = layout_.fullRectPixels(kSheetDpi);
        QImage image(2 * paper.width() + kGap, paper.height(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (const bool isKey : {false, true}) {
            painter.translate(isKey ? paper.width() + kGap : 0, 0);
            painter.fillRect(paper, Qt::white);
            paintWorksheetPage(painter, layout_.paintRectPixels(kSheetDpi), sheet_, 0, isKey);
        }
        painter.end();
        return image.scaledToHeight(height, Qt::SmoothTransformation);
    }

private:
    [[nodiscard]] bool isGenerated() const { return request_.files.isEmpty() && request_.puzzles.empty(); }
    [[nodiscard]] const PuzzleKind& kind() const { return request_.kind ? *request_.kind : allKinds().front(); }

    void require(bool holds, const Message& sentence) const {
        if (task_.stop.stop_requested()) {
            throw Task::Cancelled{};
        }
        if (!holds) {
            throw Task::Failure(sentence);
        }
    }

    Answer solveGiven(const std::shared_ptr<const Puzzle>& puzzle, const std::string& name, Budget& budget) const {
        Answer answer = Answer::of(puzzle, solve(*puzzle, budget));
        if (answer.solution->refutation) {
            throw Error<std::logic_error>(Message::verbatim(name + ": ") + answer.solution->reason().summary);
        }
        require(answer.solution->status != Status::Unproven,
                {"{} was not proven in time, so its par could be wrong.", name});
        return answer;
    }

    Answer generateNew(Budget& budget) {
        require(canGenerate(kind()), {"There is no generator for {} puzzles.", kind().word()});
        const std::vector<Answer>& answers = sheet_.answers;
        const auto third = static_cast<Difficulty>(3 * std::ssize(answers) / request_.count);
        const Difficulty difficulty = request_.difficulty.value_or(third);
        const Recipe recipe =
            request_.piece ? presetRecipe(kind(), difficulty, *request_.piece) : presetRecipe(kind(), difficulty);
        const auto isRepeat = [&](const Puzzle& puzzle) {
            return std::ranges::any_of(answers, [&](const Answer& old) { return old.puzzle->asksTheSame(puzzle); });
        };
        std::optional<Generated> made = generateAnother(
            kind(), recipe, [this] { return seeds_.next(); }, isRepeat, budget);
        require(made.has_value(),
                {"Only {} different puzzles of this sort were found. Ask for fewer.", answers.size()});
        made->puzzle.title.clear();
        return Answer::of(std::make_shared<const Puzzle>(std::move(made->puzzle)), std::move(made->solution));
    }

    void arrange() {
        using enum WorksheetRequest::Order;
        std::vector<Answer>& answers = sheet_.answers;
        if (request_.order == ShortestFirst) {
            // One with no plan goes by its board, or its place would give it away.
            std::ranges::stable_sort(answers, {}, [](const Answer& answer) {
                return answer.solution->count().value_or(answer.puzzle->board.openCount() / 2);
            });
        } else if (request_.order == Shuffled) {
            seeds_.shuffle(answers);
        }
        sheet_.title = request_.title.isEmpty() ? toQString(Message("Chessboard puzzles"))
                                                : toQString(printable(request_.title.toStdString()));
        const std::array<Message, 3> levels{"easy", "medium", "hard"};
        Message recipe("{}, {}", kind().name,
                       request_.difficulty ? levels[static_cast<int>(*request_.difficulty)] : "easy to hard");
        recipe = request_.piece ? Message("{}, {}", recipe, Message(request_.piece->name)) : recipe;
        sheet_.footer = isGenerated()
                            ? toQString({"Seed {}: {}, {}", request_.seed, counted(request_.count, "puzzle"), recipe})
                        : request_.order == Shuffled ? toQString({"Shuffled with seed {}", request_.seed})
                                                     : QString();
    }

    const WorksheetRequest& request_;
    const Task& task_;
    QPageLayout layout_;
    Random seeds_{request_.seed};
    Worksheet sheet_{.perPage = request_.perPage, .showsPars = request_.showsPars, .hasNameLine = request_.hasNameLine};
};

} // namespace

QStringList writeWorksheet(const WorksheetRequest& request, const QString& path, const Task& task) {
    WorksheetWriter writer(request, task);
    try {
        AtomicDevice device(path);
        QStringList leftOut = writer.gather();
        writer.write(device);
        task.reach(1, 1);
        device.commit();
        return leftOut;
    } catch (const std::bad_alloc&) {
        throw Task::Failure("There is not enough memory for the worksheet.");
    }
}

std::pair<QImage, QStringList> previewWorksheet(const WorksheetRequest& request, int height, const Task& task) {
    WorksheetWriter writer(request, task);
    const QStringList leftOut = writer.gather();
    return {writer.preview(height), leftOut};
}

} // namespace chessplan::ui
