#include "core/deflate.h"

#include "core/parallel.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>
#include <vector>

namespace shaderlab {
namespace {

constexpr std::size_t stripBytes = 512 << 10;

struct Strip {
    std::string blocks;
    uLong checksum = 0;
    std::size_t length = 0;
};

/// Each strip ends on a whole byte, and only the last ends the stream, so they can be joined.
Strip deflateStrip(std::string_view bytes, bool isLast) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    Strip strip{{}, adler32(1, stream.next_in, stream.avail_in), bytes.size()};
    std::array<char, 32 << 10> piece{};
    do {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
        strip.blocks.append(piece.data(), piece.size() - stream.avail_out);
    } while (stream.avail_out == 0);
    deflateEnd(&stream);
    return strip;
}

} // namespace

std::string deflated(std::string_view bytes) {
    std::vector<Strip> strips(bytes.size() / stripBytes + 1);
    forEachIndex(strips.size(), 1, [&](std::size_t i) {
        strips[i] = deflateStrip(bytes.substr(i * stripBytes, stripBytes), i + 1 == strips.size());
    });
    std::string joined = "\x78\x01"; // The header of RFC 1950.
    uLong checksum = 1;
    for (const Strip& strip : strips) {
        joined += strip.blocks;
        checksum = adler32_combine(checksum, strip.checksum, static_cast<z_off_t>(strip.length));
    }
    for (const int shift : {24, 16, 8, 0}) {
        joined += static_cast<char>(checksum >> shift);
    }
    return joined;
}

} // namespace shaderlab
