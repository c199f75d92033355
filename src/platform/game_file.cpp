#include "platform/game_file.h"

#include "base/text_decoder.h"
#include "pgn/splice.h"

namespace champion::platform {

Expected<std::size_t> save_game(const SaveRequest& request) {
    constexpr std::size_t largest = 256 << 20;
    std::error_code unknown;
    if (request.file.extension() == ".zst") {
        return failure(phrase("Files", "A game cannot be saved into a compressed file."));
    }
    const auto old = std::filesystem::is_regular_file(request.file, unknown)
                         ? os::read_file(request.file, largest)
                         : std::string();
    if (!old) {
        return failure(old.error());
    }
    pgn::Splice splice = pgn::splice_game(decode_text(*old), request.earlier, request.game);
    if (request.may_replace && !request.earlier && splice.other_games <= 1) {
        splice = {request.game};
    }
    return os::replace_file(request.file, splice.text).map([&] { return splice.other_games; });
}

} // namespace champion::platform
