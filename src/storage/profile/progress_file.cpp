#include "storage/profile/progress_file.h"

#include "storage/profile/json_file.h"

namespace champion::profile {
namespace {

void each_part(auto& progress, auto&& part) {
    part("last_lesson", progress.last_lesson);
    part("lessons_opened", progress.lessons_opened);
    part("exercises_solved", progress.exercises_solved);
    part("lines_learnt", progress.lines_learnt);
    part("lines_missed", progress.lines_missed);
    part("endings_done", progress.endings_done);
}

lessons::Progress united(lessons::Progress progress, lessons::Progress other) {
    progress.lessons_opened.merge(other.lessons_opened);
    progress.exercises_solved.merge(other.exercises_solved);
    for (const auto& [line, times] : other.lines_missed) {
        if (!progress.lines_learnt.contains(line)) {
            progress.lines_missed.emplace(line, times);
        }
    }
    progress.lines_learnt.merge(other.lines_learnt);
    for (const auto& [ending, times] : other.endings_done) {
        progress.endings_done[ending] = std::max(progress.endings_done[ending], times);
    }
    return progress;
}

} // namespace

std::string to_json(const lessons::Progress& progress) {
    Json json{{"version", lessons::Progress::format_version}};
    each_part(progress, [&](const char* key, const auto& value) { json[key] = value; });
    return text_of(json);
}

Expected<lessons::Progress> parse_progress(std::string_view text) {
    lessons::Progress progress;
    std::vector<PartReader> readers;
    each_part(progress, [&](const char* key, auto& value) {
        readers.emplace_back(key, [&value](const Json& json) { json.get_to(value); });
    });
    if (const auto read = read_parts(text, readers); !read) {
        return failure(phrase("Progress", "The file of your progress is damaged.") + read.error());
    }
    return progress;
}

Expected<lessons::Progress> read_progress(const os::Path& file) {
    return KeptFile<lessons::Progress>(file, parse_progress, to_json).read();
}

Expected<void> write_progress(const os::Path& file, const lessons::Progress& progress,
                              const Warn& warn) {
    return KeptFile<lessons::Progress>(file, parse_progress, to_json)
        .update([&](lessons::Progress other) { return united(progress, std::move(other)); }, warn);
}

} // namespace champion::profile
