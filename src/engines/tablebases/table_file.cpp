#include "engines/tablebases/table_file.h"

#include <zstd.h>

namespace champion::tablebases {
namespace {

std::string heading_of(MaterialKey material) {
    return "Champion endgame table 1 " + material.name() + '\n';
}

} // namespace

std::string packed(MaterialKey material, const EndingTable& table) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    std::string frame(ZSTD_compressBound(table.size()), '\0');
    frame.resize(
        ZSTD_compress2(context.get(), frame.data(), frame.size(), table.data(), table.size()));
    return heading_of(material) + frame;
}

std::optional<EndingTable> unpacked(MaterialKey material, std::string_view bytes) {
    const std::string heading = heading_of(material);
    if (!bytes.starts_with(heading)) {
        return std::nullopt;
    }
    bytes.remove_prefix(heading.size());
    EndingTable table(material.table_size());
    const bool is_whole =
        ZSTD_decompress(table.data(), table.size(), bytes.data(), bytes.size()) == table.size();
    return is_whole ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace champion::tablebases
