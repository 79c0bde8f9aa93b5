// Does what its first argument names, for the tests of running programs where there is no shell to do it.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>
#include <vector>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    const std::string deed = argc > 1 ? argv[1] : "";
    for (int word = 2; deed == "echo" && word < argc; ++word) {
        std::cout << argv[word] << '\n';
    }
    while (deed == "flood") {
        std::cout << std::string(1000, 'y');
    }
    if (deed == "segfault") {
        volatile int* volatile nowhere = nullptr;
        *nowhere = 1;
    } else if (deed == "answer") {
        std::ofstream(std::getenv("OUTPUT_PATH")) << std::cin.rdbuf() << '\n';
    } else if (deed == "hoard" || deed == "linger") {
        const std::vector<char> held(deed == "hoard" ? 100 << 20 : 1, 'x');
        std::ofstream(deed == "linger" ? "sign" : "").close();
        std::this_thread::sleep_for(std::chrono::minutes(10));
        return held.back();
    } else if (deed == "spawn") {
        std::thread([line = '"' + std::string(argv[0]) + "\" linger"] { return std::system(line.c_str()); }).detach();
        for (std::error_code busy; !std::filesystem::remove("sign", busy);) {
            std::this_thread::yield();
        }
        std::cout << "started\n";
    }
    return deed == "fail" ? -1 : 0;
}
