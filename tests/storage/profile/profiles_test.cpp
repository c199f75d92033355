#include "storage/profile/path_file.h"
#include "storage/profile/profile_list.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

class Household : public testing::Test {
protected:
    test::ScratchFolder home;
    os::UserFolders root{home / "state", home / "data", home / "config", home / "cache"};
    std::vector<Message> warnings;
    Warn warn = [this](const Message& why) { warnings.push_back(why); };
};

TEST_F(Household, what_was_stored_before_there_were_profiles_belongs_to_the_first) {
    const os::UserFolders first = folders_of(read_profile_list(root).last_used, root);
    EXPECT_EQ(first.data, root.data);
    EXPECT_EQ(first.config, root.config);
    EXPECT_EQ(first.state, root.state);
}

TEST_F(Household, the_first_format_of_the_list_is_read_and_written_as_it_was) {
    const std::string text = test::contents_of(test::case_file("formats/profiles-1.json"));
    const ProfileList list = parse_profile_list(text).value();
    EXPECT_EQ(list.names.at(list.last_used), "Zoë");
    EXPECT_EQ(to_json(list), text);
}

TEST_F(Household, a_new_profile_never_gets_the_folders_of_a_removed_one) {
    os::make_private_folders(folders_of(ProfileId{2}, root).data);
    EXPECT_EQ(unused_profile_id({}, root), ProfileId{3});
}

TEST_F(Household, nobody_is_lost_when_the_list_is_damaged) {
    os::make_private_folders(folders_of(ProfileId{2}, root).config);
    test::write_file(root.config / "profiles.json", R"({"profiles": [{"id": "../x"}]})");
    EXPECT_EQ(read_profile_list(root).names.size(), 2);
    const auto renamed = edit_profile_list(
        root, [](ProfileList& list) { list.names[ProfileId::first] = "Ann"; }, warn);
    EXPECT_EQ(renamed.value().names.size(), 2);
    EXPECT_THAT(warnings.at(0).english(), testing::HasSubstr("damaged"));
}

TEST_F(Household, the_first_format_of_progress_on_the_path_is_read_and_written_as_it_was) {
    const std::string text = test::contents_of(test::case_file("formats/path-1.json"));
    const path::Progress progress = parse_path_progress(text).value();
    EXPECT_EQ(progress, (path::Progress{{{"bishop", 2}, {"rook", 3}}, "queen", 4, 3}));
    EXPECT_EQ(to_json(progress), text);
}

TEST_F(Household, a_detour_from_the_path_is_remembered_even_by_one_who_had_not_begun) {
    path::Progress progress;
    progress.make_detour_to("pins");
    EXPECT_EQ(parse_path_progress(to_json(progress)).value().before_detour, "");
}

TEST_F(Household, two_windows_keep_each_other_s_stars) {
    const os::Path file = home / "path.json";
    ASSERT_TRUE(write_path_progress(file, {.stars = {{"rook", 3}, {"king", 1}}}, warn));
    ASSERT_TRUE(write_path_progress(file, {.stars = {{"rook", 1}, {"pawn", 2}}}, warn));
    EXPECT_EQ(read_path_progress(file).value().stars,
              (std::map<std::string, int>{{"king", 1}, {"pawn", 2}, {"rook", 3}}));
}

} // namespace
} // namespace champion::profile
