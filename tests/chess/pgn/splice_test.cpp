#include "chess/pgn/splice.h"
#include "chess/pgn/writer.h"
#include "chess/rules/legal_moves.h"
#include "core/base/encoding.h"
#include "core/base/random.h"
#include "summary.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

using testing::HasSubstr;

StoredFile stored(const std::string& bytes, const std::string& encoding) {
    return {[bytes](Extent part) {
                return source_of_text(bytes.substr(part.begin, part.end - part.begin));
            },
            bytes.size(), encoding};
}

std::string all_of(const Source& source) {
    std::string bytes;
    std::vector<char> block(333);
    while (const std::size_t count = source(block).value()) {
        bytes.append(block.data(), count);
    }
    return bytes;
}

struct Found {
    Game game;
    Identity identity;
};

std::vector<Found> sound_games_in(const std::string& bytes, const std::string& encoding) {
    std::vector<Found> games;
    GamesSeen seen;
    Reader reader(source_of_text(bytes), encoding);
    while (const auto reading = reader.next()) {
        if (!reading->fault) {
            games.push_back({reading->game, seen.identify(reading->game)});
            seen.add(reading->game);
        }
    }
    return games;
}

Game with_another_move(Game game, const std::string& comment) {
    const NodeId end = game.tree.end_of_line();
    const NodeId added = game.tree.find_or_add(end, legal_moves(game.tree.position_at(end))[0]);
    game.tree.edit_notes(added).comment = comment;
    return game;
}

/// The file, once its game number `index` has been given a move with that comment.
std::string edited(const std::string& bytes, std::size_t index, const std::string& comment = "",
                   const std::string& encoding = "") {
    const auto [game, identity] = sound_games_in(bytes, encoding).at(index);
    const StoredFile file = stored(bytes, encoding);
    return all_of(
        spliced(file, plan_splice(file, with_another_move(game, comment), identity).value()));
}

std::string file_named(const std::string& name) {
    return test::contents_of(test::case_file("files/" + name));
}

TEST(Splice, leaves_a_file_in_its_code_page_whether_or_not_that_was_named) {
    const std::string before = file_named("code-page.pgn");
    for (const std::string encoding : {"", "windows-1251"}) {
        const std::string after = edited(before, 0, "", encoding);
        EXPECT_TRUE(after.ends_with(before.substr(before.find("\n\n[White"))));
        EXPECT_THAT(decode_text(after, "windows-1251"),
                    testing::AllOf(HasSubstr("Иванов"), HasSubstr("{Хороший ход}")));
    }
}

TEST(Splice, writes_new_text_with_the_encoding_and_line_ends_of_the_file) {
    const std::string before = file_named("cp1252-crlf.pgn");
    const std::string after = edited(before, 1, "déjà vu");
    EXPECT_TRUE(after.starts_with(before.substr(0, before.find("[White \"Ren"))));
    EXPECT_THAT(after, HasSubstr("d\xe9j\xe0 vu"));
    EXPECT_EQ(std::ranges::count(after, '\r'), std::ranges::count(after, '\n'));
}

TEST(Splice, keeps_the_prose_after_a_game_and_invents_no_tags) {
    const std::string after = edited(file_named("prose-after.pgn"), 0);
    EXPECT_TRUE(
        after.ends_with("*\nAdjourned. Sealed move is in the blue envelope.\n% exported by X\n"));
    EXPECT_THAT(after, testing::Not(HasSubstr("[Black")));
}

TEST(Splice, replaces_the_right_one_of_two_equal_games) {
    const auto games = sound_games_in(edited(file_named("duplicates.pgn"), 2), "");
    ASSERT_EQ(games.size(), 3);
    EXPECT_EQ(games[0].game.tree.size(), 3);
    EXPECT_EQ(games[2].game.tree.size(), 4);
}

TEST(Splice, refuses_a_compressed_file) {
    for (const char* name : {"packed-but-named.pgn", "archive.pgn.gz"}) {
        EXPECT_EQ(plan_splice(stored(file_named(name), ""), Game(), std::nullopt).error().kind,
                  SpliceError::Kind::packed);
    }
}

TEST(Splice, names_the_characters_that_the_encoding_lacks) {
    const Game game = with_another_move(Game(), "é 王 Ж 王");
    EXPECT_EQ(plan_splice(stored(file_named("cp1252-crlf.pgn"), ""), game, {}).value().missing,
              "王Ж");
}

TEST(Splice, adds_nothing_to_a_file_that_ends_inside_a_comment) {
    const std::string bytes = "1. e4 {never closed";
    const auto splice =
        plan_splice(stored(bytes, ""), with_another_move(Game(), "x"), std::nullopt);
    EXPECT_TRUE(!splice || sound_games_in(bytes + splice->bytes, "").size() == 1);
}

/// A file of prose, sound games and broken games, with the place of each sound one.
class RandomFile {
public:
    explicit RandomFile(std::uint64_t seed) : random_(seed) {
        bytes = spelling_.mark;
        for (std::size_t parts = 1 + random_.below(7); parts > 0 || games.empty();
             parts -= parts > 0 ? 1 : 0) {
            add_part();
        }
    }

    std::string named_encoding() const { return spelling_.is_named ? spelling_.encoding : ""; }
    std::string word() const { return spelling_.word; }
    Random& random() { return random_; }

    std::string bytes;
    std::vector<Extent> games;

private:
    struct Spelling {
        const char* encoding;
        const char* word;
        const char* mark = "";
        bool is_named = false;
    };

    void add(const std::string& text) {
        std::string converted;
        for (const char c : text) {
            converted += c == '\n' ? line_end_ : std::string(1, c);
        }
        bytes += encode(converted, spelling_.encoding).bytes;
    }

    void add_part() {
        const std::string tags = "[Event \"" + word() + "\"]\n[White \"" +
                                 random_.pick(std::array{"A", "B"}) + "\"]\n\n";
        if (random_.chance(0.25)) {
            add(random_.pick(std::array{"Round two, ", "% by ", "The notes are by "}) + word() +
                "\n\n");
        }
        if (random_.chance(0.2)) {
            add(tags +
                random_.pick(std::array{"1. e4 Zz9 *", "1. e4 e5 2. Ke3 1-0", "1. d4 (1. c4 *"}));
        } else {
            const std::uint64_t begin = bytes.size();
            add(tags + random_.pick(std::array<std::string, 4>{
                           "1. e4 e5 *", "1.d4   d5\n2.c4 {" + word() + "} 1-0",
                           "1. Sf3 Sf6 (1... d5 2. g3) 1/2-1/2", "1. c4 $1 ; flank\ne5 0-1"}));
            games.push_back({begin, bytes.size()});
        }
        add(random_.pick(std::array{"\n", "\n\n", "  \n\n\n"}));
    }

    Random random_;
    Spelling spelling_ = random_.pick(std::to_array<Spelling>({{"UTF-8", "Réti 王"},
                                                               {"UTF-8", "Réti", "\xef\xbb\xbf"},
                                                               {"Windows-1252", "Müller €"},
                                                               {"UTF-16LE", "Таль", "\xff\xfe"},
                                                               {"UTF-16BE", "Réti", "\xfe\xff"},
                                                               {"Windows-1251", "Таль", "", true},
                                                               {"CP932", "表ソ能", "", true}}));
    std::string line_end_ = random_.pick(std::array{"\n", "\r\n", "\r"});
};

TEST(Splice, of_one_game_in_any_file_leaves_every_other_byte_as_it_was) {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        SCOPED_TRACE(seed);
        RandomFile file(seed);
        const std::string encoding = file.named_encoding();
        std::vector<Found> wanted = sound_games_in(file.bytes, encoding);
        ASSERT_EQ(wanted.size(), file.games.size());
        const std::size_t index = file.random().below(file.games.size());
        const std::string after = edited(file.bytes, index, file.word(), encoding);

        ASSERT_TRUE(after.starts_with(file.bytes.substr(0, file.games[index].begin)));
        ASSERT_TRUE(after.ends_with(file.bytes.substr(file.games[index].end)));
        wanted[index].game = with_another_move(wanted[index].game, file.word());
        const std::vector<Found> found = sound_games_in(after, encoding);
        ASSERT_EQ(found.size(), wanted.size());
        for (std::size_t each = 0; each < found.size(); ++each) {
            ASSERT_EQ(write_game(found[each].game), write_game(wanted[each].game));
        }
    }
}

TEST(Comments, keep_their_line_breaks_and_gain_none_when_written_and_read) {
    Random random(7);
    for (int trial = 0; trial < 500; ++trial) {
        std::string comment = "Well";
        for (std::size_t words = random.below(60); words > 0; --words) {
            comment += random.pick(std::array{" ", " ", " ", " ", " ", " ", " ", "\n", "\n\n"});
            comment += random.pick(std::array{"a", "plan:", "-", "1.", "%", "[Event", "end.",
                                              "zugzwang", "Zwischenzugverhältnisse"});
        }
        const Game game = with_another_move(Game(), comment);
        ASSERT_EQ(only_game_in(write_game(game)).tree, game.tree) << write_game(game);
    }
}

} // namespace
} // namespace champion::pgn
