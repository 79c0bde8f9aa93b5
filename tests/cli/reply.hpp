#pragma once

#include "core/platform/process.hpp"

#include <QJsonDocument>
#include <QJsonObject>

namespace chessplan::test {

constexpr const char* kProgram = CHESSPLAN_BIN_DIR "/chessplan-cli";

struct Reply {
    int status = 0;
    QString output;
    QString errors;

    [[nodiscard]] QJsonObject json(int line = 0) const {
        return QJsonDocument::fromJson(output.split('\n').value(line).toUtf8()).object();
    }
};

inline Reply cli(const std::string& arguments, std::string_view input = "", const char* program = kProgram) {
    const ProgramRun run = runProgram(splitCommand(fmt::format("'{}' {}", program, arguments)), input,
                                      {.seconds = 300, .outputBytes = 100'000'000});
    return {run.end == ProgramRun::End::Exited ? run.code : -1, QString::fromStdString(run.output),
            QString::fromStdString(run.errors)};
}

} // namespace chessplan::test
