// Decodes a PICA200 shader as an emulator would: from the words and descriptors that a game uploads.
#include <array>
#include <iostream>

#include "pica200.h"

namespace {

constexpr std::array<uint32_t, 4> code{0x4e020000, 0x20021801, 0x90001001, 0x88000000};
constexpr std::array<uint32_t, 2> descriptors{0x0000036f, 0x0006c368};

void describe(uint32_t word, const pica_context &context) {
    switch (pica_instruction_decode(word)) {
    case PICA_INSTRUCTION_ADD:
    case PICA_INSTRUCTION_MUL: {
        const uint8_t source = pica_binary_src1(word);
        const uint32_t descriptor = descriptors.at(pica_binary_desc(word));
        std::cout << "  first source: " << pica_source_name(pica_source_decode(source)) << ", lanes written: "
                  << unsigned{pica_descriptor_mask(descriptor)} << '\n';
        break;
    }
    case PICA_INSTRUCTION_CALL:
        std::cout << "  calls byte " << pica_call_target(word) << '\n';
        break;
    default:
        break;
    }

    pica_effects effects;
    pica_instruction_effects(&effects, word, &context);
    for (unsigned i = 0; i < effects.read_count; i++)
        std::cout << "  reads " << pica_register_name(effects.reads[i].first) << '\n';
}

} // namespace

int main() {
    pica_context context = pica_context_of(nullptr, 0, 0);
    context.descriptors = descriptors.data();
    context.descriptors_count = descriptors.size();

    for (const uint32_t word : code) {
        std::array<char, PICA_TEXT_SIZE> text;
        pica_instruction_print(text.data(), text.size(), word, &context);
        std::cout << text.data() << '\n';
        describe(word, context);
    }
}
