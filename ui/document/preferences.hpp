#pragma once

#include <QStringList>

// What lasts from one run to the next. A value that is missing or damaged reads as its default.
namespace chessplan::ui::preferences {

/// A whole number with its default and range.
struct Number {
    const char* key;
    int initial;
    int lowest;
    int highest;

    [[nodiscard]] int read() const;
    void write(int value) const;
};

inline constexpr Number kAnimates{"playback/animates", 1, 0, 1};
/// An index into Playback::kSpeeds.
inline constexpr Number kSpeed{"playback/speed", 2, 0, 10};
/// An Appearance.
inline constexpr Number kAppearance{"view/appearance", 0, 0, 2};
inline constexpr Number kExportWidth{"export/width", 640, 100, 8000};

struct Text {
    const char* key;

    [[nodiscard]] QString read() const;
    void write(const QString& value) const;
};

/// In Base64.
inline constexpr Text kGeometry{"window/geometry"};
inline constexpr Text kPupilName{"lesson/pupil"};
inline constexpr Text kSolutionCommand{"stress/command"};
/// The id of a JudgeFormat.
inline constexpr Text kSolutionJudge{"stress/judge"};

QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace chessplan::ui::preferences
