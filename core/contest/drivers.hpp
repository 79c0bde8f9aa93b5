#pragma once

#include "core/contest/judge/judge.hpp"

namespace chessplan {

enum class Language { C, Cpp, Java, Python };

/// What TopCoder and LeetCode put around a class: their headers, and a main program. It calls the format's method on a
/// new object for each query on standard input, and writes the results to $OUTPUT_PATH, so that the class may print.
/// It finds the solution beside it, as solution.c, solution.cpp or solution.py, or as a compiled Java class.
std::string driverFor(const JudgeFormat& format, Language language);

/// For the start of a Java solution's first line.
constexpr std::string_view kLeetCodeImports =
    "import java.io.*; import java.math.*; import java.util.*; "
    "import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
/// LeetCode has this class of JavaFX, which a JDK lacks.
constexpr std::string_view kJavaPair = R"(package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) { super(key, value); }
})";

} // namespace chessplan
