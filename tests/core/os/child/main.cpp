// A program for the tests of ChildProcess to start. Its first argument says what it does.

#include <filesystem>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string& script = words.at(0);
    if (script == "echo") {
        for (std::string line; std::getline(std::cin, line);) {
            std::cout << line << (std::cin.eof() ? "" : "\n") << std::flush;
        }
    } else if (script == "pause-in-a-line") {
        std::cout << "best" << std::flush;
        std::cin.ignore();
        std::cout << "move\n";
    } else if (script == "endless-line") {
        while (std::cout << std::string(4096, 'x')) {
        }
    } else if (script == "arguments") {
        for (const std::string& word : words) {
            std::cout << word << '\n';
        }
    } else if (script == "folder") {
        std::cout << std::filesystem::current_path().filename().string() << '\n';
    } else if (script == "sleep") {
        std::this_thread::sleep_for(std::chrono::minutes(10));
    }
    return 3;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
