#include "core/contest/drivers.hpp"

#include <fmt/format.h>

namespace chessplan {
namespace {

// The solution's macros, such as "#define int long long", are in force below it, so little stands there.
constexpr std::string_view kCDriver = R"({prelude}
#include <stdio.h>
#include <stdlib.h>
static FILE* judge_output;
static int judge_numbers[{numbers} + 1];
static int judge_reads(void) {{
    int at = 0;
    while (at < {numbers} && scanf("%d", &judge_numbers[at]) == 1) ++at;
    return at > 0;
}}
#ifdef __cplusplus
static std::vector<std::string> judge_rows;
static int judge_reads_rows() {{
    judge_rows.clear();
    for (char row[100]; scanf("%*[^\"]\"%99[^\"]\"", row) == 1;) judge_rows.push_back(row);
    return !judge_rows.empty();
}}
#endif
static void judge_writes(double result) {{
    if (!judge_output) judge_output = fopen(getenv("OUTPUT_PATH"), "w");
    fprintf(judge_output, "%.15g\n", result);
    fflush(judge_output);
}}
#define main judge_ignores_main
#include "solution.{ending}"
#undef main
signed main() {{
    while ({reads}()) {{
        {call}
    }}
    return 0;
}}
)";

constexpr std::string_view kJavaDriver = R"(class JudgeDriver {{
    public static void main(String[] unused) throws Throwable {{
        String text = new String(System.in.readAllBytes());
        try (java.io.Writer output = new java.io.FileWriter(System.getenv("OUTPUT_PATH"))) {{
            for (String query : {numbers} > 0 ? text.split("\n") : new String[] {{text}}) {{
                String[] judge_rows = query.replaceAll("[^.A-Z0-9-]+", " ").trim().split(" ");
                int[] judge_numbers = new int[{numbers}];
                for (int at = 0; at < {numbers}; ++at) judge_numbers[at] = Integer.parseInt(judge_rows[at]);
                output.append(String.valueOf(new {owner}().{method}({arguments}))).append('\n');
            }}
        }}
    }}
}}
)";

constexpr std::string_view kPythonDriver = R"(import io, os, sys, types
text = sys.stdin.read()
sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
module = sys.modules["solution"] = types.ModuleType("solution")
exec("""{prelude}""", vars(module))
with open("solution.py", "rb") as source:
    code = compile(source.read(), "solution.py", "exec")
try:
    exec(code, vars(module))
except SystemExit:
    pass
queries = [map(int, line.split()) for line in text.splitlines()] if {numbers} else [[tuple(text.split('"')[1::2])]]
with open(os.environ["OUTPUT_PATH"], "w") as output:
    for arguments in queries:
        print(module.{owner}().{method}(*arguments), file=output)
)";

constexpr std::string_view kLeetCodeModules = R"(
for name in "string re collections heapq bisect copy math random itertools functools operator sys builtins typing".split():
    exec(f"from {name} import *")
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
sys.setrecursionlimit(550000)
del name
)";

std::string_view headersFor(Site site, Language language) {
    if (language == Language::C) {
        return "#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdint.h>\n#include <string.h>";
    }
    // All of std may clash with the names of a solution that has its own includes, so that is for a second try.
    return site == Site::LeetCode
               ? "#include <bits/stdc++.h>\nusing namespace std;"
               : "#include <string>\n#include <vector>\nusing std::string; using std::vector;\n"
                 "#if __cplusplus == 201402L\n#include <bits/stdc++.h>\nusing namespace std;\n#endif";
}

} // namespace

std::string driverFor(const JudgeFormat& format, Language language) {
    using fmt::arg;
    const auto [owner, method, numbers] = *format.method;
    std::string arguments = numbers > 0 ? "judge_numbers[0]" : "judge_rows";
    for (int at = 1; at < numbers; ++at) {
        arguments += fmt::format(", judge_numbers[{}]", at);
    }
    if (language == Language::Java) {
        return fmt::format(kJavaDriver, arg("numbers", numbers), arg("owner", owner), arg("method", method),
                           arg("arguments", arguments));
    }
    if (language == Language::Python) {
        return fmt::format(kPythonDriver, arg("prelude", format.site == Site::LeetCode ? kLeetCodeModules : ""),
                           arg("numbers", numbers), arg("owner", owner), arg("method", method));
    }
    const bool isC = language == Language::C;
    const std::string call = isC ? fmt::format("judge_writes({}({}));", method, arguments)
                                 : fmt::format("auto* judged = new {}(); judge_writes(judged->{}({})); delete judged;",
                                               owner, method, arguments);
    return fmt::format(kCDriver, arg("prelude", headersFor(format.site, language)), arg("numbers", numbers),
                       arg("ending", isC ? "c" : "cpp"), arg("reads", numbers > 0 ? "judge_reads" : "judge_reads_rows"),
                       arg("call", call));
}

} // namespace chessplan
