#include "storage/library/blobs.h"

#include <zstd.h>

#include <memory>

namespace champion::library {
namespace {

/// SQLite's own limit for a blob is a little less.
constexpr std::size_t largest_block = std::size_t{1} << 30;

/// It does no more than add the checksum, and so is read at the speed of a copy.
constexpr int storing_level = -1000;

} // namespace

std::string compressed(std::string_view bytes, int level) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0 || bytes.size() > largest_block) {
        throw sqlite::Failure(phrase("Library", "These games are too large to be stored."));
    }
    packed.resize(size);
    return packed;
}

std::optional<std::string> decompressed(std::string_view packed) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(
        ZSTD_createDCtx(), ZSTD_freeDCtx);
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largest_block) {
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed.data(),
                            packed.size()) != size) {
        return std::nullopt;
    }
    return bytes;
}

std::string decompressed(std::string_view packed, const sqlite::Database& database) {
    auto bytes = decompressed(packed);
    if (!bytes) {
        report_bad_block(database);
    }
    return std::move(*bytes);
}

void report_bad_block(const sqlite::Database& database) {
    database.report_damage(phrase("Library", "a block of games cannot be read"));
}

void write_blob(sqlite::Database& database, BlobKind kind, std::size_t key,
                std::string_view bytes) {
    // A search for a position reads all of these two kinds, and they would hardly shrink.
    const bool is_searched = kind == BlobKind::moves || kind == BlobKind::structures;
    database.run("REPLACE INTO blobs (kind, key, bytes) VALUES (?, ?, ?)", kind, key,
                 sqlite::Blob{compressed(bytes, is_searched ? storing_level : 1)});
}

std::string read_packed_blob(const sqlite::Database& database, BlobKind kind, std::size_t key) {
    auto row = database.query("SELECT bytes FROM blobs WHERE kind = ? AND key = ?", kind, key);
    return std::string(row.step() ? row.text(0) : "");
}

} // namespace champion::library
