// Whatever the engine is told, it does not crash, and it says only what UCI allows.

#include "core/base/text.h"
#include "engines/engine/uci_session.h"
#include "text_target.h"

namespace champion::fuzz {
namespace {

/// These would have the fuzzer open any file on the machine, or take all of its memory.
bool reaches_outside(std::string_view line) {
    const std::string text = lower_case(line);
    return std::ranges::any_of(std::array{"syzygypath", "evalfile", "hash"}, [&](const char* name) {
        return text.find(name) != std::string::npos;
    });
}

void check_reply(const std::string& line) {
    constexpr std::array starts{"id ", "option ", "uciok", "readyok", "info ", "bestmove "};
    require(line.find('\n') == std::string::npos);
    require(
        std::ranges::any_of(starts, [&](const char* start) { return line.starts_with(start); }));
}

} // namespace

void try_text(std::string_view text) {
    // One engine serves every input, because starting one costs far more than reading a line.
    static engine::UciSession session(check_reply);
    session.receive("setoption name Hash value 1");
    for (const std::string_view line : split(text, '\n')) {
        if (!reaches_outside(line) && !session.receive(line)) {
            break;
        }
    }
    session.receive("stop");
    session.wait();
}

} // namespace champion::fuzz
