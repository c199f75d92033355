#include "core/base/encoding.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

#include <iconv.h>

#include <array>
#include <cerrno>

namespace champion {
namespace {

void* open_iconv(std::string_view from, std::string_view to) {
    void* state = iconv_open(std::string(to).c_str(), std::string(from).c_str());
    return reinterpret_cast<std::intptr_t>(state) == -1 ? nullptr : state;
}

/// Returns `errno`, or 0. With no input, it ends the text.
int run_iconv(void* state, char** input, std::size_t* left, std::string& output) {
    std::array<char, 64> buffer{};
    char* end = buffer.data();
    std::size_t room = buffer.size();
    const bool failed = iconv(state, input, left, &end, &room) == static_cast<std::size_t>(-1);
    const int error = failed ? errno : 0;
    output.append(buffer.data(), end);
    return error;
}

} // namespace

Expected<void> check_encoding(std::string_view name) {
    // iconv takes an empty name for the locale's, and a slash for the start of an option.
    const bool is_a_name = !name.empty() && name.find('/') == std::string_view::npos;
    if (is_a_name && Converter(name, utf8_encoding).is_usable()) {
        return {};
    }
    return failure(phrase("Encoding", "“%1” is not the name of an encoding, such as windows-1251.")
                       .with(excerpt(name)));
}

Converter::Converter(std::string_view from, std::string_view to)
    : state_(open_iconv(from, to), [](void* state) { iconv_close(state); }) {}

Converter::Outcome Converter::convert_one(std::string_view& input, std::string& output) {
    if (!state_) {
        return Outcome::invalid;
    }
    for (std::size_t length = 1; length <= input.size(); ++length) {
        char* start = const_cast<char*>(input.data()); // iconv only reads it.
        std::size_t left = length;
        const int error = run_iconv(state_.get(), &start, &left, output);
        if (left < length) {
            input.remove_prefix(length - left);
            return Outcome::converted;
        }
        if (error != EINVAL) {
            return Outcome::invalid;
        }
    }
    return Outcome::incomplete;
}

void Converter::finish(std::string& output) {
    if (state_) {
        run_iconv(state_.get(), nullptr, nullptr, output);
    }
}

EncodedText encode(std::string_view text, std::string_view encoding) {
    Converter converter(utf8_encoding, encoding);
    EncodedText encoded;
    while (!text.empty()) {
        if (converter.convert_one(text, encoded.bytes) == Converter::Outcome::converted) {
            continue;
        }
        const std::string_view character =
            text.substr(0, std::max<std::size_t>(first_character_of(text).length, 1));
        text.remove_prefix(character.size());
        if (encoded.missing.find(character) == std::string::npos) {
            encoded.missing += character;
        }
        std::string_view stand_in = "?";
        converter.convert_one(stand_in, encoded.bytes);
    }
    converter.finish(encoded.bytes);
    return encoded;
}

} // namespace champion
