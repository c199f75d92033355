#include "chess/pgn/reader.h"
#include "core/archive/container.h"
#include "core/archive/zip_writer.h"
#include "storage/library/importer.h"
#include "storage/library/past_games.h"
#include "storage/library/queries.h"
#include "storage/profile/backup.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

using testing::HasSubstr;
using namespace std::string_literals;
using Contents = std::map<std::string, std::string>;

class Backup : public testing::Test {
protected:
    Backup() {
        for (const os::Path& file : kept_files()) {
            EXPECT_TRUE(os::replace_file(file, "Then: " + file.filename().string()));
        }
        pgn::Reader games(source_of_text("1. e4 *\n\n1. d4 *\n"));
        EXPECT_TRUE(library::Importer(library, {}).read(games, "-", "Club"));
        play("first");
        EXPECT_EQ(make_backup(job), 3U); // The library is open, and its games are still in its log.
        play("second");
        library.close();
        test::write_file(job.settings, "Now");
    }

    std::vector<os::Path> kept_files() const {
        return {profile.current_game(),
                profile.draft(),
                profile.progress(),
                profile.practice(),
                profile.imported_puzzles() / "800-1.csv.zst",
                profile.past_games() / "waiting.pgn",
                job.settings};
    }

    void play(std::string_view id) {
        EXPECT_TRUE(library::put_game(library, id,
                                      pgn::read_all("1. c4 {" + std::string(id) + "}").at(0).game));
    }

    static std::size_t games_in(const os::Path& folder) {
        library::Library opened(folder);
        return library::overview_of(opened).value().games;
    }

    Contents unzipped() const {
        archive::Container zip(source_of_text(test::contents_of(job.archive)));
        Contents contents;
        std::string block(4096, ' ');
        while (const auto name = zip.next_entry().value()) {
            while (const std::size_t count = zip.read(block).value()) {
                contents[*name] += block.substr(0, count);
            }
        }
        return contents;
    }

    void zip_again(const Contents& contents) const {
        std::vector<archive::ZipEntry> entries;
        for (const auto& [name, bytes] : contents) {
            entries.push_back({name, bytes.size(), source_of_text(bytes)});
        }
        EXPECT_TRUE(os::replace_file(job.archive, archive::zipped(entries)));
    }

    /// Why the restore is refused. It must have changed nothing.
    std::string refusal() const {
        const auto restored = restore_backup(job);
        EXPECT_EQ(games_in(profile.library()), 4U);
        EXPECT_EQ(test::contents_of(profile.progress()), "Then: progress.json");
        EXPECT_EQ(test::contents_of(folder / "config/settings.json"), "Now");
        EXPECT_FALSE(std::filesystem::exists(profile.data / "before-restore"));
        EXPECT_FALSE(std::filesystem::exists(profile.data / "backup-staging"));
        return restored ? "" : restored.error().english();
    }

    test::ScratchFolder folder;
    Profile profile{folder / "data", folder / "state"};
    BackupJob job{profile, folder / "config/settings.json", folder / "backup.zip"};
    library::Library library{profile.library(), sqlite::Durability::scratch};
};

TEST_F(Backup, brings_everything_back_and_keeps_what_was_there_aside) {
    std::filesystem::remove(profile.draft());
    test::write_file(profile.imported_puzzles() / "later.csv.zst", "Now");
    const Restoration restored = restore_backup(job).value();
    EXPECT_EQ(restored.games, 3U);
    EXPECT_EQ(games_in(profile.library()), 3U);
    for (const os::Path& file : kept_files()) {
        EXPECT_EQ(test::contents_of(file), "Then: " + file.filename().string());
    }
    EXPECT_FALSE(std::filesystem::exists(profile.imported_puzzles() / "later.csv.zst"));

    EXPECT_NE(restore_backup(job).value().old_data, restored.old_data);
    EXPECT_EQ(games_in(restored.old_data / "library"), 4U);
    EXPECT_EQ(test::contents_of(restored.old_data / "settings.json"), "Now");
    EXPECT_EQ(test::contents_of(restored.old_data / "puzzles/later.csv.zst"), "Now");
}

TEST_F(Backup, gives_a_library_that_can_be_written_while_it_is_read) {
    restore_backup(job).value();
    const auto mode = library.read([](const library::Transaction& files) {
        return std::pair(
            files.own().database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"),
            files.bulk().database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"));
    });
    EXPECT_THAT(mode.value(), testing::Pair(1, 1));
}

#ifndef _WIN32 // It is one of those systems.
TEST_F(Backup, takes_a_game_whose_file_has_a_name_that_other_systems_refuse) {
    test::write_file(profile.past_games() / "Tal: \"Müller\"\\1.pgn", "1. h4 *");
    make_backup(job).value();
    EXPECT_THAT(unzipped(), testing::Contains(testing::Pair(
                                testing::MatchesRegex("games/file-[0-9a-f]+\\.pgn"), "1. h4 *")));
    EXPECT_TRUE(restore_backup(job));
}
#endif

TEST_F(Backup, that_is_cut_short_or_changed_is_refused) {
    const std::string whole = test::contents_of(job.archive);
    for (const std::size_t place : {whole.size() / 3, whole.size() / 2}) {
        test::write_file(job.archive, whole.substr(0, place));
        EXPECT_THAT(refusal(), HasSubstr("not restored"));
        test::write_file(job.archive, std::string(whole).replace(place, 200, 200, 'x'));
        EXPECT_THAT(refusal(), HasSubstr("not restored"));
    }
    test::write_file(job.archive, "1. e4 *");
    EXPECT_THAT(refusal(), HasSubstr("not a backup"));
}

TEST_F(Backup, that_lacks_a_file_or_has_a_damaged_library_or_is_newer_is_refused) {
    Contents contents = unzipped();
    contents["library/own.sqlite"].replace(0, 6, "Junk!!");
    zip_again(contents);
    EXPECT_THAT(refusal(), HasSubstr("library in it is damaged"));
    contents.erase("practice.json");
    zip_again(contents);
    EXPECT_THAT(refusal(), HasSubstr("“practice.json” is missing"));
    contents["champion-backup.json"] = R"({"version": 2})";
    zip_again(contents);
    EXPECT_THAT(refusal(), HasSubstr("newer version"));
}

TEST_F(Backup, can_write_nowhere_but_in_the_profile) {
    const Contents sound = unzipped();
    for (const std::string& name :
         {"../../out"s, "games/../../../out"s, "games/.."s, "games/c:out"s,
          (folder / "out").string(), "library/own.sqlite-wal"s}) {
        Contents contents = sound;
        contents[name] = "Surprise";
        zip_again(contents);
        EXPECT_THAT(refusal(), HasSubstr("not restored")) << name;
        EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    }
}

TEST_F(Backup, is_not_restored_while_the_profile_is_in_use) {
    auto window = os::FileLock::try_take(profile.current_game_lock());
    EXPECT_THAT(refusal(), HasSubstr("window"));
    window.reset();
    library::overview_of(library).value();
    EXPECT_THAT(refusal(), HasSubstr("has the library open"));
}

TEST_F(Backup, that_fails_half_way_through_being_put_in_place_is_undone) {
    test::write_file(profile.draft(), "Now");
    job.settings = job.settings / "under-a-file.json";
    EXPECT_THAT(refusal(), HasSubstr("could not be moved"));
    EXPECT_EQ(test::contents_of(profile.draft()), "Now");
}

TEST_F(Backup, shows_its_progress_and_can_be_stopped_either_way) {
    std::vector<double> progress;
    job.on_progress = [&](double part) { progress.push_back(part); };
    make_backup(job).value();
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_LT(progress.front(), 0.5);
    EXPECT_EQ(progress.back(), 1);

    const std::string before = test::contents_of(job.archive);
    std::stop_source stop;
    job.stop = stop.get_token();
    job.on_progress = [&](double /*part*/) { stop.request_stop(); };
    EXPECT_FALSE(make_backup(job));
    EXPECT_EQ(test::contents_of(job.archive), before);
    EXPECT_THAT(refusal(), HasSubstr("cancelled"));
}

TEST_F(Backup, of_a_damaged_library_does_not_replace_a_sound_one) {
    const std::string before = test::contents_of(job.archive);
    EXPECT_TRUE(library.write([](const library::Transaction& files) {
        files.bulk().database.run("UPDATE blobs SET bytes = 'junk' WHERE kind = 3");
    }));
    EXPECT_THAT(make_backup(job).error().english(),
                HasSubstr((os::Path("library") / "imported.sqlite is damaged").string()));
    EXPECT_EQ(test::contents_of(job.archive), before);
}

} // namespace
} // namespace champion::profile
