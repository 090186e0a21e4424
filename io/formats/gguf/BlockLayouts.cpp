#include "io/formats/gguf/BlockLayouts.h"

#include "io/core/LittleEndian.h"
#include "io/formats/gguf/codebooks.tsv.h"
#include "model/tensor/NarrowFloats.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

// Each layout is a formula for value `i` of a block, in the order of operations that gives ggml's own bits.
namespace netloupe::gguf {
namespace {

const std::int8_t* codebook(const char* name)
{
    static const std::map<QString, std::vector<std::int8_t>> books = [] {
        std::map<QString, std::vector<std::int8_t>> read;
        for (const QString& line : QString(embedded::gguf_codebooks_tsv).split('\n', Qt::SkipEmptyParts)) {
            const QStringList cells = line.split('\t');
            const QStringList levels = cells.value(1).split(',');
            for (const QChar digit : line.startsWith('#') ? QString() : QString(cells[2]).remove(' '))
                read[cells[0]].push_back(std::int8_t(levels[digit.digitValue()].toInt()));
        }
        return read;
    }();
    return books.at(name).data();
}

struct Block {
    std::array<std::uint8_t, 292> bytes;
    const float* halves;
    const std::int8_t* book;
    bool isBigEndian;

    /// `count` bits of the byte at `at`, from bit `from` up.
    int bits(unsigned at, unsigned from, unsigned count) const
    {
        return bytes[at] >> from & ((1 << count) - 1);
    }
    /// Field `index` of those of `count` bits that lie side by side from `at`.
    int field(unsigned at, unsigned index, unsigned count) const
    {
        return bits(at + index * count / 8, index * count % 8, count);
    }
    /// The same, where `width` bytes hold the lowest bits of as many fields, then the next bits of as many
    /// more.
    int plane(unsigned at, unsigned width, unsigned index, unsigned count) const
    {
        const unsigned group = width * 8 / count;
        return bits(at + index / group * width + index % width, index % group / width * count, count);
    }
    unsigned word(unsigned at) const { return bytes[at] | bytes[at + 1] << 8U; }
    unsigned longWord(unsigned at) const { return word(at) | word(at + 2) << 16U; }
    float signedByte(unsigned at) const { return std::int8_t(bytes[at]); }
    float half(unsigned at) const { return halves[isBigEndian ? bytes[at] << 8U | bytes[at + 1] : word(at)]; }
    float coded(unsigned entry, unsigned width, unsigned i) const { return book[entry * width + i % width]; }
};

float signOf(int bit)
{
    return bit != 0 ? -1.F : 1.F;
}

/// Seven signs are stored; the eighth makes their count even.
float paritySign(unsigned signs, unsigned i)
{
    signs &= 127U;
    return signOf(i % 8 == 7 ? std::popcount(signs) % 2 : int(signs >> i % 8 & 1U));
}

/// Twice the value of a float4.
float doubledFloat4(int code)
{
    static constexpr float values[] = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};
    return values[code];
}

float unevenLevel(int code)
{
    static constexpr float levels[] = {-127, -104, -83, -65, -49, -35, -22, -10,
                                       1,    13,   25,  38,  53,  69,  89,  113};
    return levels[code];
}

float q1v0(const Block& b, unsigned i)
{
    return b.half(0) * -signOf(b.field(2, i, 1));
}
float q2v0(const Block& b, unsigned i)
{
    return float(b.field(2, i, 2) - 1) * b.half(0);
}
float q4v0(const Block& b, unsigned i)
{
    return float(b.plane(2, 16, i, 4) - 8) * b.half(0);
}
float q4v1(const Block& b, unsigned i)
{
    return float(b.plane(4, 16, i, 4)) * b.half(0) + b.half(2);
}
float q5v0(const Block& b, unsigned i)
{
    return float(b.plane(6, 16, i, 4) + 16 * b.field(2, i, 1) - 16) * b.half(0);
}
float q5v1(const Block& b, unsigned i)
{
    return float(b.plane(8, 16, i, 4) + 16 * b.field(4, i, 1)) * b.half(0) + b.half(2);
}
float q8v0(const Block& b, unsigned i)
{
    return b.signedByte(2 + i) * b.half(0);
}
float q8v1(const Block& b, unsigned i)
{
    return b.signedByte(4 + i) * b.half(0);
}
float q8K(const Block& b, unsigned i)
{
    return b.signedByte(4 + i) * loadLittle<float>(b.bytes.data());
}

float q2K(const Block& b, unsigned i)
{
    return b.half(80) * float(b.bits(i / 16, 0, 4)) * float(b.plane(16, 32, i, 2)) -
           b.half(82) * float(b.bits(i / 16, 4, 4));
}

float q3K(const Block& b, unsigned i)
{
    const int scale = b.plane(96, 8, i / 16, 4) + 16 * b.plane(104, 4, i / 16, 2) - 32;
    return b.half(108) * float(scale) * float(b.plane(32, 32, i, 2) + 4 * b.plane(0, 32, i, 1) - 4);
}

/// Eight scales and eight minima of six bits share twelve bytes.
float withSixBitScales(const Block& b, unsigned i, int code)
{
    const unsigned group = i / 32;
    const auto sixBits = [&](unsigned which) {
        return float(group < 4 ? b.bits(4 + 4 * which + group, 0, 6)
                               : b.bits(8 + group, 4 * which, 4) + 16 * b.bits(4 * which + group, 6, 2));
    };
    return b.half(0) * sixBits(0) * float(code) - b.half(2) * sixBits(1);
}

float q4K(const Block& b, unsigned i)
{
    return withSixBitScales(b, i, b.plane(16, 32, i, 4));
}
float q5K(const Block& b, unsigned i)
{
    return withSixBitScales(b, i, b.plane(48, 32, i, 4) + 16 * b.plane(16, 32, i, 1));
}

float q6K(const Block& b, unsigned i)
{
    return b.half(208) * b.signedByte(192 + i / 16) *
           float(b.plane(0, 64, i, 4) + 16 * b.plane(128, 32, i, 2) - 32);
}

/// A byte is a fraction in base 3, and three runs of 32, 16 and 4 bytes give one digit after the other.
float tq1v0(const Block& b, unsigned i)
{
    static constexpr unsigned powers[] = {1, 3, 9, 27, 81};
    const unsigned start = i < 160 ? 0 : i < 240 ? 32 : 48;
    const unsigned width = i < 160 ? 32 : i < 240 ? 16 : 4;
    const unsigned inRun = i - start * 5;
    const unsigned fraction = b.bytes[start + inRun % width] * powers[inRun / width] & 255U;
    return float(int(fraction * 3 >> 8U) - 1) * b.half(52);
}

float tq2v0(const Block& b, unsigned i)
{
    return float(b.plane(0, 32, i, 2) - 1) * b.half(64);
}

float iq1S(const Block& b, unsigned i)
{
    const unsigned high = b.word(34 + i / 32 * 2);
    const unsigned entry = b.bytes[2 + i / 8] | (high >> i / 8 % 4 * 3 & 7U) << 8U;
    return b.half(0) * float(2 * (high >> 12U & 7U) + 1) *
           (b.coded(entry, 8, i) + signOf(int(high >> 15U)) / 8);
}

float iq1M(const Block& b, unsigned i)
{
    // The block's scale is spread over the top four bits of four words.
    const float scale =
        b.halves[b.bits(49, 4, 4) | b.bits(51, 4, 4) << 4 | b.bits(53, 4, 4) << 8 | b.bits(55, 4, 4) << 12];
    const int high = b.field(32, i / 8, 4);
    return scale * float(2 * (b.word(48 + i / 64 * 2) >> i / 16 % 4 * 3 & 7U) + 1) *
           (b.coded(b.bytes[i / 8] | (high & 7) << 8, 8, i) + signOf(high & 8) / 8);
}

float iq2Xxs(const Block& b, unsigned i)
{
    const unsigned shared = b.longWord(6 + i / 32 * 8);
    return b.half(0) * (0.5F + float(shared >> 28U)) / 4 *
           b.coded(b.bytes[2 + i / 32 * 8 + i / 8 % 4], 8, i) * paritySign(shared >> i / 8 % 4 * 7, i);
}

float iq2Xs(const Block& b, unsigned i)
{
    const unsigned word = b.word(2 + i / 8 * 2);
    return b.half(0) * (0.5F + float(b.field(66, i / 16, 4))) / 4 * b.coded(word & 511U, 8, i) *
           paritySign(word >> 9U, i);
}

float iq2S(const Block& b, unsigned i)
{
    return b.half(0) * (0.5F + float(b.field(74, i / 16, 4))) / 4 *
           b.coded(b.bytes[2 + i / 8] | b.field(66, i / 8, 2) << 8, 8, i) * signOf(b.field(34, i, 1));
}

float iq3Xxs(const Block& b, unsigned i)
{
    const unsigned shared = b.longWord(66 + i / 32 * 4);
    return b.half(0) * (0.5F + float(shared >> 28U)) / 2 * b.coded(b.bytes[2 + i / 4], 4, i) *
           paritySign(shared >> i / 8 % 4 * 7, i);
}

float iq3S(const Block& b, unsigned i)
{
    return b.half(0) * float(1 + 2 * b.field(106, i / 32, 4)) *
           b.coded(b.bytes[2 + i / 4] | b.field(66, i / 4, 1) << 8, 4, i) * signOf(b.field(74, i, 1));
}

float iq4Nl(const Block& b, unsigned i)
{
    return b.half(0) * unevenLevel(b.plane(2, 16, i, 4));
}

float iq4Xs(const Block& b, unsigned i)
{
    return b.half(0) * float(b.field(4, i / 32, 4) + 16 * b.field(2, i / 32, 2) - 32) *
           unevenLevel(b.plane(8, 16, i, 4));
}

float mxfp4(const Block& b, unsigned i)
{
    // Two to the power of the byte less 128, of which the lowest two are subnormal.
    const unsigned exponent = b.bytes[0];
    return doubledFloat4(b.plane(1, 16, i, 4)) *
           std::bit_cast<float>(exponent < 2 ? 1U << (21 + exponent) : (exponent - 1) << 23U);
}

float nvfp4(const Block& b, unsigned i)
{
    // The scale is a float8 without a sign, whose NaN counts as 0.
    const int exponent = b.bits(i / 16, 3, 4);
    const int scaled = (b.bits(i / 16, 0, 3) + (exponent > 0 ? 8 : 0)) << std::max(exponent, 1);
    return doubledFloat4(b.plane(4, 8, i, 4)) * (b.bytes[i / 16] == 127 ? 0 : float(scaled) / 2048);
}

const std::int8_t* codebookOf(ElementType type)
{
    const bool hasBook = type >= ElementType::GgmlIQ1_S && type <= ElementType::GgmlIQ3_S;
    return !hasBook ? nullptr
                    : codebook(type <= ElementType::GgmlIQ1_M ? "iq1" : qPrintable(toText(type).mid(5)));
}

template <ElementType type, float (*formula)(const Block&, unsigned)>
[[gnu::flatten]] void decodeBlocks(const char* blocks, std::int64_t count, bool isBigEndian, std::byte* out)
{
    static const std::int8_t* const book = codebookOf(type);
    const std::int64_t size = storedSize(type, 1);
    const auto length = unsigned(elementsPerBlock(type));
    Block block{{}, narrowFloatValues(ElementType::Float16).data(), book, isBigEndian};
    for (std::int64_t index = 0; index < count; ++index) {
        std::memcpy(block.bytes.data(), blocks + index * size, size);
        // Sixteen values share their scales in every layout, so unrolled they find those once.
        for (unsigned group = 0; group < length / 16 && group < 16; ++group) {
            std::array<float, 16> values{};
#pragma GCC unroll 16
            for (unsigned i = 0; i < 16; ++i)
                values[i] = formula(block, group << 4U | i);
            std::memcpy(out, values.data(), sizeof(values));
            out += sizeof(values);
        }
    }
}

template <ElementType type, float (*formula)(const Block&, unsigned)>
constexpr BlockLayout layout(std::uint32_t code)
{
    return {code, type, decodeBlocks<type, formula>};
}

} // namespace

const BlockLayout* blockLayoutOf(std::uint32_t code)
{
    using enum ElementType;
    static constexpr BlockLayout layouts[] = {
        layout<GgmlQ4_0, q4v0>(2),       layout<GgmlQ4_1, q4v1>(3),     layout<GgmlQ5_0, q5v0>(6),
        layout<GgmlQ5_1, q5v1>(7),       layout<GgmlQ8_0, q8v0>(8),     layout<GgmlQ8_1, q8v1>(9),
        layout<GgmlQ2_K, q2K>(10),       layout<GgmlQ3_K, q3K>(11),     layout<GgmlQ4_K, q4K>(12),
        layout<GgmlQ5_K, q5K>(13),       layout<GgmlQ6_K, q6K>(14),     layout<GgmlQ8_K, q8K>(15),
        layout<GgmlIQ2_XXS, iq2Xxs>(16), layout<GgmlIQ2_XS, iq2Xs>(17), layout<GgmlIQ3_XXS, iq3Xxs>(18),
        layout<GgmlIQ1_S, iq1S>(19),     layout<GgmlIQ4_NL, iq4Nl>(20), layout<GgmlIQ3_S, iq3S>(21),
        layout<GgmlIQ2_S, iq2S>(22),     layout<GgmlIQ4_XS, iq4Xs>(23), layout<GgmlIQ1_M, iq1M>(29),
        layout<GgmlTQ1_0, tq1v0>(34),    layout<GgmlTQ2_0, tq2v0>(35),  layout<GgmlMXFP4, mxfp4>(39),
        layout<GgmlNVFP4, nvfp4>(40),    layout<GgmlQ1_0, q1v0>(41),    layout<GgmlQ2_0, q2v0>(42),
    };
    const auto* found = std::ranges::find(layouts, code, &BlockLayout::code);
    return found == std::end(layouts) ? nullptr : found;
}

} // namespace netloupe::gguf
