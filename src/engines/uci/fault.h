// How an engine can let us down.
#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace champion::uci {

/// After a fault the engine is not to be trusted: start it again, with a new client.
struct Fault {
    enum class Kind : std::uint8_t { died, silent, illegal_move, lacks_chess960, cancelled };

    Kind kind;
    std::string detail;
    std::string last_words; ///< The end of what it wrote to its error output.

    /// Whether starting it again could help.
    bool may_pass() const { return kind != Kind::lacks_chess960 && kind != Kind::cancelled; }
};

Message describe(const Fault& fault);

} // namespace champion::uci
