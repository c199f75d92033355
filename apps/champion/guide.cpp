#include "commands.h"

namespace champion::cli {

Action add_guide(CLI::App& /*command*/) {
    return [] { return complain(phrase("Command", "Not built yet."), Status::bad_call); };
}

} // namespace champion::cli
