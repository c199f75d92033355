#include "engines/uci/fault.h"

namespace champion::uci {
namespace {

Message cause_of(const Fault& fault) {
    switch (fault.kind) {
    case Fault::Kind::silent: return phrase("Engine", "The engine stopped answering.");
    case Fault::Kind::illegal_move:
        return phrase("Engine", "The engine tried the illegal move “%1”.").with(fault.detail);
    case Fault::Kind::lacks_chess960: return phrase("Engine", "This engine cannot play Chess960.");
    case Fault::Kind::cancelled:
        return phrase("Engine", "The engine was stopped while it was loading.");
    case Fault::Kind::died: break;
    }
    return fault.detail.empty()
               ? phrase("Engine", "The engine stopped unexpectedly.")
               : phrase("Engine", "The engine could not be started (%1).").with(fault.detail);
}

} // namespace

Message describe(const Fault& fault) {
    return fault.last_words.empty()
               ? cause_of(fault)
               : cause_of(fault) + phrase("Engine", "It said: “%1”.").with(fault.last_words);
}

} // namespace champion::uci
