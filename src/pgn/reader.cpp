#include "pgn/reader.h"

namespace champion::pgn {

std::optional<Reading> Reader::next() {
    if (finished_) {
        return std::nullopt;
    }
    const bool found = scanner_.next(raw_);
    const auto interruption = scanner_.interruption();
    if (found) {
        Reading reading = interpret(raw_);
        reading.number = ++games_;
        if (interruption && !raw_.result) { // The rest of this game was lost.
            reading.fault = interruption;
            finished_ = true;
        }
        return reading;
    }
    finished_ = true;
    if (interruption || games_ == 0) {
        const Fault no_chess{{}, phrase("Pgn", "There is no chess game or position here.")};
        return Reading{.fault = interruption.value_or(no_chess)};
    }
    return std::nullopt;
}

std::vector<Reading> read_all(std::string text) {
    Reader reader(source_of_text(std::move(text)));
    std::vector<Reading> readings;
    while (auto reading = reader.next()) {
        readings.push_back(std::move(*reading));
    }
    return readings;
}

Message describe_fault(const Reading& reading, std::string_view file) {
    const auto& [place, message] = *reading.fault;
    if (reading.number == 0) {
        return phrase("Pgn", "%1: %2").with(file, message);
    }
    return phrase("Pgn", "%1:%2:%3: game %4: %5")
        .with(file, place.line, place.column, reading.number, message);
}

} // namespace champion::pgn
