#include "engines/uci/option.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace champion::uci {
namespace {

Option::Type type_named(std::string_view name) {
    constexpr std::array<std::string_view, 4> names{"check", "spin", "combo", "button"};
    return static_cast<Option::Type>(std::ranges::find(names, name) - names.begin());
}

std::string spaced(std::span<const std::string_view> words) {
    return fmt::format("{}", fmt::join(words, " "));
}

} // namespace

std::optional<std::string> Option::nearest_to(std::string_view wanted) const {
    wanted = wanted.substr(0, wanted.find_first_of("\r\n"));
    const std::string plain = lower_case(trimmed(wanted));
    switch (type) {
    case Type::check:
        return plain == "true" || plain == "false" ? std::optional(plain) : std::nullopt;
    case Type::spin: {
        const auto number = parse_number<std::int64_t>(plain);
        return number ? std::optional(std::to_string(std::clamp(*number, least, most)))
                      : std::nullopt;
    }
    case Type::combo: {
        const auto choice = std::ranges::find(choices, plain, lower_case);
        return choice != choices.end() ? std::optional(*choice) : std::nullopt;
    }
    case Type::button:
    case Type::string: break;
    }
    return std::string(wanted);
}

std::optional<Option> parse_option(std::span<const std::string_view> words) {
    if (words.size() < 3 || words[1] != "name") {
        return std::nullopt;
    }
    auto field = std::find(words.begin() + 3, words.end(), "type");
    Option option{spaced({words.begin() + 2, field})};
    const auto is_keyword = [&](std::string_view word) {
        const bool is_bound = word == "min" || word == "max" || word == "var";
        // A string's default runs to the end of the line, whatever words are in it.
        return word == "default" || (is_bound && option.type != Option::Type::string);
    };
    while (field != words.end()) {
        const auto next = std::find_if(field + 1, words.end(), is_keyword);
        const std::string value = spaced({field + 1, next});
        if (*field == "type") {
            option.type = type_named(value);
        } else if (*field == "default") {
            option.usual = value == "<empty>" ? "" : value;
        } else if (*field == "var") {
            option.choices.push_back(value);
        } else {
            std::int64_t& bound = *field == "min" ? option.least : option.most;
            bound = parse_number<std::int64_t>(value).value_or(bound);
        }
        field = next;
    }
    option.most = std::max(option.most, option.least);
    return option;
}

const Option* Greeting::option(std::string_view wanted) const {
    const auto found = std::ranges::find(options, lower_case(wanted),
                                         [](const Option& each) { return lower_case(each.name); });
    return found != options.end() ? &*found : nullptr;
}

std::optional<int> Greeting::rating_nearest_to(int wanted) const {
    const Option* rating = option("UCI_Elo");
    return rating != nullptr
               ? parse_number<int>(rating->nearest_to(std::to_string(wanted)).value_or(""))
               : std::nullopt;
}

} // namespace champion::uci
