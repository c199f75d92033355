#include "platform/progress_file.h"

#include "base/text_decoder.h"

#include <nlohmann/json.hpp>

namespace champion::platform {
namespace {

constexpr std::size_t largest_progress_file = std::size_t{16} << 20;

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
    nlohmann::ordered_json json{{"version", learn::Progress::format_version}};
    each_part(progress, [&](const char* key, const auto& value) { json[key] = value; });
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Expected<learn::Progress> parse_progress(std::string_view text) {
    const auto shallow = [](int depth, nlohmann::json::parse_event_t /*event*/,
                            nlohmann::json& /*value*/) { return depth < 8; };
    try {
        const auto json = nlohmann::json::parse(decode_text(text), shallow, true, true);
        learn::Progress progress;
        each_part(progress, [&](const char* key, auto& value) { value = json.value(key, value); });
        return progress;
    } catch (const nlohmann::json::exception&) {
        return failure(phrase("Progress", "The file of your progress is damaged."));
    }
}

Expected<learn::Progress> read_progress(const os::Path& file) {
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return learn::Progress();
    }
    return os::read_file(file, largest_progress_file)
        .and_then(parse_progress)
        .map_error([&](const Message& why) {
            return why + phrase("Progress", "It is kept as %1.")
                             .with(os::keep_aside(file).value_or(file).string());
        });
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
