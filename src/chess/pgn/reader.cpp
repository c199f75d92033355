#include "chess/pgn/reader.h"

#include "chess/pgn/recovery.h"
#include "core/base/text.h"

namespace champion::pgn {

Reader::Reader(Source source, std::string encoding)
    : unpacker_(std::move(source), {".pgn", ".fen", ".epd", ".txt"}),
      encoding_(std::move(encoding)) {}

std::optional<Reading> Reader::next() {
    if (finished_) {
        return std::nullopt;
    }
    while (!scanner_ || !scanner_->next(raw_)) {
        if (auto interruption = scanner_ ? scanner_->interruption() : std::nullopt) {
            return finish(std::move(interruption));
        }
        if (const auto opened = open_next_file(); !opened || !*opened) {
            return finish(opened ? std::nullopt : std::optional(Fault{{}, opened.error()}));
        }
    }
    Reading reading = goes_on_ ? interpret_around_faults(raw_) : interpret(raw_);
    reading.number = ++games_;
    reading.member = member_;
    if (auto interruption = scanner_->interruption(); interruption && !raw_.result) {
        reading.fault = std::move(interruption); // The rest of this game was lost.
        finished_ = true;
    }
    return reading;
}

TextFormat Reader::format() const {
    TextFormat format = scanner_ ? scanner_->format() : TextFormat();
    format.utf8_characters += earlier_files_.utf8_characters;
    format.western_characters += earlier_files_.western_characters;
    format.invalid_characters += earlier_files_.invalid_characters;
    return format;
}

/// False if there is none.
Expected<bool> Reader::open_next_file() {
    return unpacker_.next().map([this](std::optional<archive::UnpackedFile> file) {
        if (file) {
            earlier_files_ = format();
            member_ = excerpt(decode_text(file->name));
            scanner_.emplace(std::move(file->bytes), encoding_);
        }
        return file.has_value();
    });
}

std::optional<Reading> Reader::finish(std::optional<Fault> fault) {
    finished_ = true;
    if (!fault && games_ > 0) {
        return std::nullopt;
    }
    const Fault no_chess{{}, phrase("Pgn", "There is no chess game or position here.")};
    return Reading{.fault = fault.value_or(no_chess)};
}

std::vector<Reading> read_all(std::string text) {
    Reader reader(source_of_text(std::move(text)));
    std::vector<Reading> readings;
    while (auto reading = reader.next()) {
        readings.push_back(std::move(*reading));
    }
    return readings;
}

Message doubt_about_encoding(const TextFormat& format) {
    if (format.western_characters > 0) {
        return phrase("Pgn", "The text is not UTF-8, so it was read as %1.").with(western_encoding);
    }
    if (format.invalid_characters > 0) {
        return phrase("Pgn", "Some of the text is not valid %1.").with(format.encoding);
    }
    return {};
}

Message describe_fault(const Reading& reading, std::string_view file) {
    const auto& [place, message] = *reading.fault;
    if (reading.number == 0) {
        return phrase("Pgn", "%1: %2").with(file, message);
    }
    const std::string path =
        std::string(file) + (reading.member.empty() ? "" : "/") + reading.member;
    return phrase("Pgn", "%1:%2:%3: game %4: %5")
        .with(path, place.line, place.column, reading.number, message);
}

} // namespace champion::pgn
