#include "core/cli/outline.h"

namespace champion::cli {

bool Parameter::takes_file() const {
    const std::string& kind = is_option() ? value : name;
    return kind == "FILE" || kind == "PROGRAM" || kind == "FIRST" || kind == "SECOND";
}

} // namespace champion::cli
