// Reads games one after another, in little memory, from PGN, FEN or EPD as people really write
// them. docs/reading-files.md lists what is forgiven.
#pragma once

#include "chess/pgn/interpretation.h"
#include "chess/pgn/scanner.h"
#include "core/archive/unpacker.h"

namespace champion::pgn {

class Reader {
public:
    /// `source` may be compressed or an archive. `encoding` is as iconv names it, or empty.
    explicit Reader(Source source, std::string encoding = {});

    /// Empty at the end. A fault in one game does not stop the next from being read, and input with
    /// no game in it gives one fault.
    std::optional<Reading> next();

    /// From now on a move that cannot be read ends only its own line, and the game's other
    /// variations are kept.
    void go_on_after_faults() { goes_on_ = true; }

    // These are about the input that has been read so far.
    bool is_packed() const { return unpacker_.is_packed(); }
    TextFormat format() const;

private:
    Expected<bool> open_next_file();
    std::optional<Reading> finish(std::optional<Fault> fault);

    archive::Unpacker unpacker_;
    std::string encoding_;
    std::optional<Scanner> scanner_;
    std::string member_;
    TextFormat earlier_files_;
    RawGame raw_;
    std::int64_t games_ = 0;
    bool goes_on_ = false;
    bool finished_ = false;
};

/// Every game of a short text.
std::vector<Reading> read_all(std::string text);

/// Says that some letters may be wrong, and why. Empty if there is no doubt.
Message doubt_about_encoding(const TextFormat& format);

/// "FILE:LINE:COLUMN: game N: message", for a reading that has a fault.
Message describe_fault(const Reading& reading, std::string_view file);

} // namespace champion::pgn
