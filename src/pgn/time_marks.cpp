#include "pgn/time_marks.h"

#include "base/text.h"

namespace champion::pgn {
namespace {

void append_two_digits(std::string& text, char before, std::int64_t number) {
    text += {before, static_cast<char>('0' + number / 10), static_cast<char>('0' + number % 10)};
}

void append_spaced(std::string& text, std::string_view more) {
    text += text.empty() || more.empty() ? "" : " ";
    text += more;
}

} // namespace

std::string write_time(Duration time) {
    const std::int64_t seconds = time.count() / 1000;
    std::string text = std::to_string(seconds / 3600);
    append_two_digits(text, ':', seconds / 60 % 60);
    append_two_digits(text, ':', seconds % 60);
    if (const std::int64_t thousandths = time.count() % 1000; thousandths > 0) {
        append_two_digits(text, '.', thousandths / 10);
        text += static_cast<char>('0' + thousandths % 10);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

std::optional<Duration> parse_time(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string fraction(text.substr(std::min(point + 1, text.size()), 3));
    fraction.resize(3, '0');
    const auto thousandths = parse_number<std::uint16_t>(fraction);
    if (!thousandths) {
        return std::nullopt;
    }
    std::int64_t seconds = 0;
    text = text.substr(0, point);
    for (int part = 0; part < 3; ++part) {
        const std::size_t colon = text.find(':');
        const auto number = parse_number<std::uint32_t>(text.substr(0, colon));
        seconds = seconds * 60 + number.value_or(0);
        if (!number || seconds > 1'000'000'000) {
            break;
        }
        if (colon == std::string_view::npos) {
            return Duration(seconds * 1000 + *thousandths);
        }
        text.remove_prefix(colon + 1);
    }
    return std::nullopt;
}

std::string take_time_marks(std::string_view comment, Notes& notes) {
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

std::string comment_with_time_marks(const Notes& notes) {
    std::string text;
    if (notes.clock) {
        text.append("[%clk ").append(write_time(*notes.clock)).append("]");
    }
    if (notes.thinking_time) {
        append_spaced(text, "[%emt " + write_time(*notes.thinking_time) + "]");
    }
    append_spaced(text, notes.comment);
    return text;
}

} // namespace champion::pgn
