// Cuts text into games, and each game into tags and tokens. It knows nothing of the board.
#pragma once

#include "chess/pgn/cursor.h"
#include "chess/pgn/position_line.h"
#include "chess/pgn/raw_game.h"
#include "chess/pgn/word.h"

namespace champion::pgn {

class Scanner {
public:
    Scanner(Source source, std::string encoding)
        : cursor_(std::move(source), std::move(encoding)) {}

    /// Fills `game`, reusing its memory. False when there are no more.
    bool next(RawGame& game);

    /// Why the text ended early, if it did.
    std::optional<Fault> interruption();

    const TextFormat& format() const { return cursor_.format(); }

private:
    enum class Part : std::uint8_t { nothing, tags, moves, after_result };

    // Each returns false when it meets the start of the next game, which it leaves unread.
    bool scan_line();
    bool scan_tag();
    bool scan_line_between_moves();
    bool scan_position(const PositionLine& position);
    bool scan_movetext();
    bool scan_word(std::size_t length);

    bool scan_number(std::uint32_t number, TextPosition place);
    bool scan_stray_bracket();

    bool awaits_more_of_a_column(std::string_view line) const;
    bool scan_plain_words();
    void scan_semicolon();
    void add_tag(Tag tag, TextPosition place);
    void scan_comment();
    void scan_glyph();
    void add_word(const Word& word, std::string_view written, TextPosition place);
    void add_glyph(std::uint8_t glyph, TextPosition place);
    void end_moves(Result result, TextPosition place);
    bool may_have_ended() const;
    void take_last_word_for_result();
    void skip_line_of_no_game();
    void extend_extent();
    void scan_punctuation(char mark);
    void count_moves(std::size_t count);
    bool has_room(TextPosition place);
    void add_comment(std::string_view text, TextPosition place);
    void add(Token token);
    void begin(Part part);
    void refuse(TextPosition place, Message message);

    Cursor cursor_;
    RawGame* game_ = nullptr;
    Part part_ = Part::nothing;
    bool at_line_start_ = true;
    bool semicolons_separate_ = false;
    std::size_t depth_ = 0;
    std::size_t tag_bytes_ = 0;
    std::size_t main_moves_ = 0;
    std::uint32_t highest_number_ = 0;
    bool follows_number_ = false;
    bool follows_move_zero_ = false;
    bool has_grown_ = false; // Since the extent was last extended.

    /// The token for a word such as "0-0", which is the game's result if no other follows it.
    std::optional<std::size_t> possible_result_;
    std::string skipped_lines_; // Since the end of the extent.
    std::string scratch_;
};

} // namespace champion::pgn
