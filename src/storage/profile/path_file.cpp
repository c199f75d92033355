#include "storage/profile/path_file.h"

#include "storage/profile/json_file.h"

namespace champion::profile {
namespace {

void each_path_part(auto& progress, auto&& part) {
    part("stars", progress.stars);
    part("current", progress.current);
    part("steps_done", progress.steps_done);
    part("steps_clean", progress.steps_clean);
}

KeptFile<path::Progress> kept(const os::Path& file) {
    return {file, parse_path_progress, to_json};
}

} // namespace

std::string to_json(const path::Progress& progress) {
    Json json{{"version", path::Progress::format_version}};
    each_path_part(progress, [&](const char* key, const auto& value) { json[key] = value; });
    if (progress.before_detour) {
        json["before_detour"] = *progress.before_detour;
    }
    return text_of(json);
}

Expected<path::Progress> parse_path_progress(std::string_view text) {
    path::Progress progress;
    std::vector<PartReader> readers;
    each_path_part(progress, [&](const char* key, auto& value) {
        readers.emplace_back(key, [&value](const Json& json) { json.get_to(value); });
    });
    readers.emplace_back("before_detour", [&](const Json& json) {
        progress.before_detour = json.get<std::string>();
    });
    if (const auto read = read_parts(text, readers); !read) {
        return failure(phrase("Progress", "The file of your progress on the path is damaged.") +
                       read.error());
    }
    progress.steps_clean = std::min(progress.steps_clean, progress.steps_done);
    return progress;
}

Expected<path::Progress> read_path_progress(const os::Path& file) {
    return kept(file).read();
}

Expected<void> write_path_progress(const os::Path& file, const path::Progress& progress,
                                   const Warn& warn) {
    const auto unite = [&](const path::Progress& other) {
        path::Progress united = progress;
        for (const auto& [id, stars] : other.stars) {
            united.stars[id] = std::max(united.stars[id], stars);
        }
        return united;
    };
    return kept(file).update(unite, warn);
}

} // namespace champion::profile
