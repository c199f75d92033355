#include "chess/pgn/time_marks.h"

#include "core/base/text.h"

#include <utility>

namespace champion::pgn {
namespace {

void append_two_digits(std::string& text, char before, std::int64_t number) {
    text += before;
    text += static_cast<char>('0' + number / 10);
    text += static_cast<char>('0' + number % 10);
}

void append_mark(std::string& text, std::string_view opening, std::optional<Duration> time) {
    if (time) {
        append_spaced(text, opening);
        text += write_time(*time);
        text += ']';
    }
}

} // namespace

void append_spaced(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) {
        text += ' ';
    }
    text += more;
}

[[gnu::flatten]] std::string write_time(Duration time) {
    const std::int64_t count = std::max(time, Duration::zero()).count();
    const std::int64_t seconds = count / 1000;
    std::string text = std::to_string(seconds / 3600);
    append_two_digits(text, ':', seconds / 60 % 60);
    append_two_digits(text, ':', seconds % 60);
    if (const std::int64_t thousandths = count % 1000; thousandths > 0) {
        append_two_digits(text, '.', thousandths / 10);
        text += static_cast<char>('0' + thousandths % 10);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

std::optional<Duration> parse_time(std::string_view text) {
    constexpr std::int64_t most_seconds = 1'000'000'000;
    const std::size_t point = std::min(text.find('.'), text.size());
    std::int64_t seconds = 0;
    std::int64_t part = 0;
    int colons = 0;
    bool has_digit = false;
    for (const char c : text.substr(0, point)) {
        if (c == ':' && has_digit && ++colons < 3) {
            seconds = (seconds + std::exchange(part, 0)) * 60;
        } else if (is_digit(c) && part < most_seconds) {
            part = part * 10 + (c - '0');
        } else {
            return std::nullopt;
        }
        has_digit = c != ':';
    }
    std::int64_t thousandths = 0;
    std::int64_t worth = 100;
    for (const char c : text.substr(std::min(point + 1, text.size()))) {
        if (!is_digit(c)) {
            return std::nullopt;
        }
        thousandths += (c - '0') * std::exchange(worth, worth / 10);
    }
    seconds += part;
    return has_digit && seconds <= most_seconds
               ? std::optional(Duration(seconds * 1000 + thousandths))
               : std::nullopt;
}

[[gnu::flatten]] std::string take_time_marks(std::string_view comment, Notes& notes) {
    std::string rest;
    std::size_t kept_from = 0;
    for (auto open = comment.find("[%"); open != std::string_view::npos;
         open = comment.find("[%", open + 2)) {
        constexpr std::size_t longest_mark = 32;
        const std::string_view mark = comment.substr(open, longest_mark);
        const std::size_t close = mark.find(']');
        const bool is_clock = mark.starts_with("[%clk ");
        if (close == std::string_view::npos || (!is_clock && !mark.starts_with("[%emt "))) {
            continue;
        }
        if (const auto time = parse_time(trimmed(mark.substr(6, close - 6)))) {
            (is_clock ? notes.clock : notes.thinking_time) = time;
            append_spaced(rest, trimmed(comment.substr(kept_from, open - kept_from)));
            kept_from = open + close + 1;
        }
    }
    append_spaced(rest, trimmed(comment.substr(kept_from)));
    return rest;
}

[[gnu::flatten]] std::string comment_with_time_marks(const Notes& notes) {
    std::string text;
    append_mark(text, "[%clk ", notes.clock);
    append_mark(text, "[%emt ", notes.thinking_time);
    append_spaced(text, notes.comment);
    return text;
}

} // namespace champion::pgn
