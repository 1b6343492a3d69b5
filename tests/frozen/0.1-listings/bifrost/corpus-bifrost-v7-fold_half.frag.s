.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 t0, t1.abs, 0x3fcb851f /* 1.59 */, 0xbed1eb85 /* -0.41 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fcf7cee /* 1.621 */, 0xbeda9fbe /* -0.427 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd374bc /* 1.652 */, 0xbee353f8 /* -0.444 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd76c8b /* 1.683 */, 0xbeec0831 /* -0.461 */
    +TEXS_2D.f16.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbed1eb853fcb851, 0xbeda9fbe3fcf7ce, 0xbee353f83fd374b, 0xbeec08313fd76c8, 0x000000000000000
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 t0, t1.abs, 0x3fdc28f6 /* 1.72 */, 0xbeeb851f /* -0.46 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe020c5 /* 1.751 */, 0xbef43958 /* -0.477 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe41893 /* 1.782 */, 0xbefced91 /* -0.494 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe81062 /* 1.813 */, 0xbf02d0e5 /* -0.511 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fec0831 /* 1.844 */, 0xbf072b02 /* -0.528 */
    +TEXS_2D.f16.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbeeb851f3fdc28f, 0xbef439583fe020c, 0xbefced913fe4189, 0xbf02d0e53fe8106, 0xbf072b023fec083
.clause ds(0) nbb tex ncph dwb(0)
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 t0, t1.abs, 0x3feccccd /* 1.85 */, 0xbf028f5c /* -0.51 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ff0c49c /* 1.881 */, 0xbf06e979 /* -0.527 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ff4bc6a /* 1.912 */, 0xbf0b4396 /* -0.544 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ff8b439 /* 1.943 */, 0xbf0f9db2 /* -0.561 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ffcac08 /* 1.974 */, 0xbf13f7cf /* -0.578 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x400051ec /* 2.005 */, 0xbf1851ec /* -0.595 */
    +TEXS_2D.f16.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbf028f5c3fecccc, 0xbf06e9793ff0c49, 0xbf0b43963ff4bc6, 0xbf0f9db23ff8b43, 0xbf13f7cf3ffcac0, 0xbf1851ec400051e
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 r0:t0, t1.abs, 0x3ffd70a4 /* 1.98 */, 0xbf0f5c29 /* -0.56 */
    +NOP t1
    .constants 0xbf0f5c293ffd70a, 0x000000000000000
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 t0, r0.abs, 0x4000b439 /* 2.011 */, 0xbf13b646 /* -0.577 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4002b021 /* 2.042 */, 0xbf181062 /* -0.594 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4004ac08 /* 2.073 */, 0xbf1c6a7f /* -0.611 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4006a7f0 /* 2.104 */, 0xbf20c49c /* -0.628 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4008a3d7 /* 2.135 */, 0xbf251eb8 /* -0.645 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x400a9fbe /* 2.166 */, 0xbf2978d5 /* -0.662 */
    +TEXS_2D.f16.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbf13b6464000b43, 0xbf1810624002b02, 0xbf1c6a7f4004ac0, 0xbf20c49c4006a7f, 0xbf251eb84008a3d, 0xbf2978d5400a9fb, 0x000000000000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 t0, t1.abs, 0x402851ec /* 2.63 */, 0xbf4f5c29 /* -0.81 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x402a4dd3 /* 2.661 */, 0xbf53b646 /* -0.827 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x402c49ba /* 2.692 */, 0xbf581062 /* -0.844 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x402e45a2 /* 2.723 */, 0xbf5c6a7f /* -0.861 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40304189 /* 2.754 */, 0xbf60c49c /* -0.878 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40323d71 /* 2.785 */, 0xbf651eb8 /* -0.895 */
    +NOP t1
    .constants 0xbf4f5c29402851e, 0xbf53b646402a4dd, 0xbf581062402c49b, 0xbf5c6a7f402e45a, 0xbf60c49c4030418, 0xbf651eb840323d7
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 t0, r0.abs, 0x40343958 /* 2.816 */, 0xbf6978d5 /* -0.912 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4036353f /* 2.847 */, 0xbf6dd2f2 /* -0.929 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40383127 /* 2.878 */, 0xbf722d0e /* -0.946 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x403a2d0e /* 2.909 */, 0xbf76872b /* -0.963 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x403c28f6 /* 2.94 */, 0xbf7ae148 /* -0.98 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x403e24dd /* 2.971 */, 0xbf7f3b64 /* -0.997 */
    +TEXS_2D.f16.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbf6978d54034395, 0xbf6dd2f24036353, 0xbf722d0e4038312, 0xbf76872b403a2d0, 0xbf7ae148403c28f, 0xbf7f3b64403e24d, 0x000000000000000
.clause ds(0) nbb ncph
    *NOP t0
    +F16_TO_F32 t1, r0
    *FMA.f32 r0:t0, t1.abs, 0x4030a3d7 /* 2.76 */, 0xbf5c28f6 /* -0.86 */
    +NOP t1
    .constants 0xbf5c28f64030a3d, 0x000000000000000
.clause ds(0) nbb ncph next_tex
    *FMA.f32 t0, r0.abs, 0x40329fbe /* 2.791 */, 0xbf608312 /* -0.877 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40349ba6 /* 2.822 */, 0xbf64dd2f /* -0.894 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4036978d /* 2.853 */, 0xbf69374c /* -0.911 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40389375 /* 2.884 */, 0xbf6d9168 /* -0.928 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x403a8f5c /* 2.915 */, 0xbf71eb85 /* -0.945 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x403c8b44 /* 2.946 */, 0xbf7645a2 /* -0.962 */
    +NOP t1
    .constants 0xbf60831240329fb, 0xbf64dd2f40349ba, 0xbf69374c4036978, 0xbf6d91684038937, 0xbf71eb85403a8f5, 0xbf7645a2403c8b4, 0x000000000000000
.clause ds(0) nbb tex ncph next_atest dwb(0, 6)
    *FMA.f32 t0, r0.abs, 0x403e872b /* 2.977 */, 0xbf7a9fbe /* -0.979 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40408312 /* 3.008 */, 0xbf7ef9db /* -0.996 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40427efa /* 3.039 */, 0xbf81a9fc /* -1.013 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40447ae1 /* 3.07 */, 0xbf83d70a /* -1.03 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x404676c9 /* 3.101 */, 0xbf860419 /* -1.047 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x404872b0 /* 3.132 */, 0xbf883127 /* -1.064 */
    +TEXS_2D.f16.skip.computed_lod t1, t, t, texture_index:0, sampler_index:0, @r0
    .constants 0xbf7a9fbe403e872, 0xbf7ef9db4040831, 0xbf81a9fc40427ef, 0xbf83d70a40447ae, 0xbf860419404676c, 0xbf883127404872b, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +SWZ.v2i16 r0:t1, r0.h00
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +MOV.i32 r1:t1, r0
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 96
