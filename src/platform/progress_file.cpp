#include "platform/progress_file.h"

#include "platform/json_file.h"

namespace champion::platform {
namespace {

void each_part(auto& progress, auto&& part) {
    part("last_lesson", progress.last_lesson);
    part("lessons_opened", progress.lessons_opened);
    part("exercises_solved", progress.exercises_solved);
    part("lines_learnt", progress.lines_learnt);
    part("lines_missed", progress.lines_missed);
    part("endings_done", progress.endings_done);
}

} // namespace

std::string to_json(const learn::Progress& progress) {
    Json json{{"version", learn::Progress::format_version}};
    each_part(progress, [&](const char* key, const auto& value) { json[key] = value; });
    return text_of(json);
}

Expected<learn::Progress> parse_progress(std::string_view text) {
    try {
        const Json json = parse_json(text);
        learn::Progress progress;
        each_part(progress, [&](const char* key, auto& value) { value = json.value(key, value); });
        return progress;
    } catch (const nlohmann::json::exception& fault) {
        return failure(
            phrase("Progress", "The file of your progress is damaged: %1.").with(cause_of(fault)));
    }
}

Expected<learn::Progress> read_progress(const os::Path& file) {
    return read_kept(file, parse_progress);
}

Expected<void> write_progress(const os::Path& file, learn::Progress progress) {
    learn::Progress other = read_progress(file).value_or(learn::Progress());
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
    return os::replace_file(file, to_json(progress));
}

} // namespace champion::platform
