#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Two kinds of vector with one interface, so that each algorithm is written once and two colours
// still get 64 entries to a word.
namespace lightsout {

/// A vector over GF(2).
class BitRow {
public:
    BitRow() = default;
    explicit BitRow(int size, int /*modulus*/ = 2) : size_(size), words_((size + 63) / 64) {}

    int size() const { return size_; }
    static int modulus() { return 2; }
    int operator[](int index) const {
        return static_cast<int>(words_[index >> 6] >> (index & 63) & 1);
    }
    void set(int index, int value) {
        words_[index >> 6] ^= std::uint64_t((*this)[index] ^ value) << (index & 63);
    }

    void add(const BitRow& other, int factor = 1);
    void scale(int factor);
    int sum() const;
    int bytes() const { return static_cast<int>(words_.size()) * 8; }
    std::span<std::uint64_t> words() { return words_; }
    std::span<const std::uint64_t> words() const { return words_; }
    bool operator==(const BitRow&) const = default;

private:
    int size_ = 0;
    std::vector<std::uint64_t> words_;
};

/// A vector of residues modulo 2 to 10.
class ModRow {
public:
    ModRow() = default;
    ModRow(int size, int modulus)
        : size_(size), modulus_(modulus), values_((size + 31) / 32 * 32) {}

    int size() const { return size_; }
    int modulus() const { return modulus_; }
    int operator[](int index) const { return values_[index]; }
    void set(int index, int value) { values_[index] = value; }

    void add(const ModRow& other, int factor = 1);
    void scale(int factor);
    int sum() const;
    int bytes() const { return static_cast<int>(values_.size()); }
    bool operator==(const ModRow&) const = default;

private:
    int size_ = 0;
    int modulus_ = 2;
    std::vector<std::uint8_t> values_; // padded with zeros to whole vector registers
};

} // namespace lightsout
