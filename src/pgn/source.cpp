#include "pgn/source.h"

#include <zstd.h>

#include <memory>
#include <utility>
#include <vector>

namespace champion::pgn {
namespace {

class Unpacker {
public:
    explicit Unpacker(Source source) : source_(std::move(source)) {}

    Expected<std::size_t> read(std::span<char> buffer) {
        if (!std::exchange(sniffed_, true)) {
            if (const auto sniffed = sniff(); !sniffed) {
                return failure(sniffed.error());
            }
        }
        if (stream_) {
            return unpack(buffer);
        }
        if (in_.pos == in_.size) {
            return source_(buffer);
        }
        const std::size_t count = std::min(buffer.size(), in_.size - in_.pos);
        std::copy_n(packed_.data() + in_.pos, count, buffer.data());
        in_.pos += count;
        return count;
    }

private:
    Expected<void> sniff() {
        while (in_.size < 4) {
            const auto count = source_(std::span(packed_).subspan(in_.size));
            if (!count || *count == 0) {
                return count.map([](std::size_t) {});
            }
            in_.size += *count;
        }
        // Files that were packed in parallel, as Lichess's are, start with a frame to skip.
        const std::string_view start(packed_.data(), 4);
        if (start == "\x28\xb5\x2f\xfd" ||
            (start.substr(1) == "\x2a\x4d\x18" && start[0] >> 4 == 5)) {
            stream_.reset(ZSTD_createDStream());
        }
        return {};
    }

    Expected<std::size_t> unpack(std::span<char> buffer) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        for (;;) {
            const std::size_t used = in_.pos;
            const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in_);
            if (ZSTD_isError(status) != 0) {
                return failure(phrase("Pgn", "The compressed file is damaged: %1.")
                                   .with(ZSTD_getErrorName(status)));
            }
            in_frame_ = out.pos > 0 || in_.pos > used ? status != 0 : in_frame_;
            if (out.pos > 0) {
                return out.pos;
            }
            if (in_.pos < in_.size) {
                continue;
            }
            auto count = source_(packed_);
            if (count == std::size_t{0} && in_frame_) {
                return failure(phrase("Pgn", "The compressed file is cut short."));
            }
            if (!count || *count == 0) {
                return count;
            }
            in_ = {packed_.data(), *count, 0};
        }
    }

    Source source_;
    std::vector<char> packed_ = std::vector<char>(1 << 16);
    ZSTD_inBuffer in_{packed_.data(), 0, 0};
    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{nullptr, ZSTD_freeDStream};
    bool sniffed_ = false;
    bool in_frame_ = false;
};

} // namespace

Source source_of_text(std::string text) {
    return [text = std::move(text), at = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size(), at);
        at += count;
        return Expected<std::size_t>(count);
    };
}

Source unpacked(Source source) {
    return [unpacker = std::make_shared<Unpacker>(std::move(source))](std::span<char> buffer) {
        return unpacker->read(buffer);
    };
}

} // namespace champion::pgn
