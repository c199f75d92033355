// Reads games one after another, in little memory, from PGN, FEN or EPD as people really write
// them. docs/reading-files.md lists what is forgiven.
#pragma once

#include "pgn/interpretation.h"
#include "pgn/scanner.h"

namespace champion::pgn {

class Reader {
public:
    explicit Reader(Source source) : scanner_(unpacked(std::move(source))) {}

    /// Empty at the end. A fault in one game does not stop the next from being read, and input with
    /// no game in it gives one fault.
    std::optional<Reading> next();

private:
    Scanner scanner_;
    RawGame raw_;
    std::int64_t games_ = 0;
    bool finished_ = false;
};

/// Every game of a short text.
std::vector<Reading> read_all(std::string text);

/// "FILE:LINE:COLUMN: game N: message", for a reading that has a fault.
Message describe_fault(const Reading& reading, std::string_view file);

} // namespace champion::pgn
