#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "core/base/text.hpp"
#include "core/platform/memory_cap.hpp"
#include "core/platform/terminal.hpp"

using namespace chessplan;
using namespace chessplan::cli;

namespace {

int failWith(Exit status, std::string_view sentence) {
    printError("chessplan-cli: " + printable(sentence) + '\n');
    return static_cast<int>(status);
}

} // namespace

int main(int argc, char** argv) {
    const ProgramSignals signals;
    const Terminal terminal;
    makeThreadsLean();
    try {
        return static_cast<int>(runCommandLine({argv + std::min(argc, 1), argv + argc}));
    } catch (const std::invalid_argument& error) {
        return failWith(Exit::BadInput, error.what());
    } catch (const InputError& error) {
        const std::string cause = error.what();
        return failWith(Exit::BadInput, cause.ends_with('?') ? cause : cause + '.');
    } catch (const Error<std::runtime_error>& error) {
        return failWith(Exit::BadInput, error.what());
    } catch (const std::bad_alloc&) {
        printError("chessplan-cli: There is not enough memory to go on.\n");
        return static_cast<int>(Exit::Unproven);
    } catch (const std::exception& error) {
        return failWith(Exit::Bug, std::string("This is a bug in Chessplan: ") + error.what());
    }
}
