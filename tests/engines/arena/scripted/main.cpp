// An engine for seeing how a match copes with each way of misbehaving. Its arguments are its name
// and what it does at each `go`.

#include <algorithm>
#include <array>
#include <iostream>
#include <thread>
#include <vector>

namespace {

/// False if the engine is to die.
bool go(const std::vector<std::string>& steps, std::size_t plies) {
    for (const std::string& step : steps) {
        if (step == "crash") {
            return false;
        }
        if (step == "dawdle") {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        } else if (step == "favour-white") {
            std::cout << "info depth 9 score cp " << (plies % 2 == 0 ? 900 : -900) << '\n';
        } else if (step ==
                   "shuffle") { // A knight goes out and back, in a game from the usual start.
            std::cout << "bestmove " << std::array{"g1f3", "g8f6", "f3g1", "f6g8"}[plies % 4]
                      << '\n';
        } else {
            std::cout << "bestmove " << step << '\n';
        }
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        return 0;
    }
    const std::vector<std::string> steps(argv + 2, argv + argc);
    std::size_t plies = 0;
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        if (line == "uci") {
            std::cout << "id name " << argv[1] << "\noption name Style type string\nuciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("position")) { // "position startpos moves e2e4"
            plies = std::max<std::size_t>(std::ranges::count(line, ' '), 2) - 2;
        } else if (line.starts_with("go") && !go(steps, plies)) {
            return 1;
        }
    }
    return 0;
}
