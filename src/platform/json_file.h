// Reading the JSON files in which the user's settings and progress are kept.
#pragma once

#include "base/text_decoder.h"
#include "os/files.h"

#include <nlohmann/json.hpp>

namespace champion::platform {

using Json = nlohmann::ordered_json;

/// In any encoding, and with comments. What is nested too deep is left out. Throws if the text is
/// no JSON.
inline Json parse_json(std::string_view text) {
    const auto shallow = [](int depth, nlohmann::json::parse_event_t /*event*/,
                            nlohmann::json& /*value*/) { return depth < 8; };
    return nlohmann::json::parse(decode_text(text), shallow, /*allow_exceptions=*/true,
                                 /*ignore_comments=*/true);
}

/// The library's account of a fault, which has its line and column, less the code that it begins
/// with.
inline std::string cause_of(const std::exception& fault) {
    constexpr std::size_t longest = 160;
    std::string_view what = fault.what();
    if (what.starts_with('[')) {
        what.remove_prefix(what.find(' ') + 1);
    }
    return decode_text(what.substr(0, longest));
}

inline std::string text_of(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Renames a damaged file, and says what has become of it.
inline Message set_aside(const os::Path& file) {
    const auto aside = os::keep_aside(file);
    return aside ? phrase("Progress", "It is kept as %1.").with(aside->string()) : aside.error();
}

/// A fresh value if there is no file. A damaged one is kept aside, and the error says where.
template <typename Value>
Expected<Value> read_kept(const os::Path& file, Expected<Value> (*parse)(std::string_view)) {
    constexpr std::size_t largest = std::size_t{16} << 20;
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return Value();
    }
    return os::read_file(file, largest).and_then(parse).map_error([&](const Message& why) {
        return why + set_aside(file);
    });
}

} // namespace champion::platform
