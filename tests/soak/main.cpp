#include "core/base/text.hpp"
#include "tests/breeding/breeder.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

using namespace chessplan;

int main(int argc, char** argv) try {
    std::vector<std::string> prefixes;
    std::uint64_t seed = 1;
    std::int64_t count = std::numeric_limits<std::int64_t>::max();
    double seconds = 60;
    bool isExact = false;
    CLI::App app("Holds the solvers to brute force on bred puzzles. Exits with 1 at the first disagreement.", "soak");
    app.add_option("species", prefixes, "Only the species whose names start so");
    app.add_option("--seed", seed)->capture_default_str();
    app.add_option("--count", count, "The most puzzles of each species");
    app.add_option("--seconds", seconds, "The most time for each species")->capture_default_str();
    app.add_flag("--exact", isExact, "Take the names whole");
    CLI11_PARSE(app, argc, argv)

    int status = 2;
    for (const test::Species& species : test::allSpecies()) {
        const auto matches = [&](const std::string& prefix) {
            return isExact ? species.name == prefix : species.name.starts_with(prefix);
        };
        if (!prefixes.empty() && std::ranges::none_of(prefixes, matches)) {
            continue;
        }
        const Budget clock;
        const test::Brood brood = test::breed(species, seed, count, seconds);
        fmt::print("{}: {} agree, {} {}; {} niches, {:.1f} s\n", species.name, grouped(brood.agreed),
                   grouped(brood.awkward), species.awkwardness, grouped(brood.niches), clock.elapsedSeconds());
        std::fflush(stdout);
        if (!brood.fault.empty()) {
            fmt::print("FAULT: {}", brood.fault);
            return 1;
        }
        status = 0;
    }
    if (status != 0) {
        std::fputs("No species has such a name.\n", stderr);
    }
    return status;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
