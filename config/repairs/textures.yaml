repairs:
- id: texture_references
  names: >-
    textureReference surfaceReference cudaBindTexture cudaBindTexture2D cudaBindTextureToArray
    cudaBindTextureToMipmappedArray cudaBindSurfaceToArray cudaUnbindTexture
    cudaGetTextureAlignmentOffset cudaGetTextureReference cudaGetSurfaceReference
  signs: |
    texture is not a template
    surface is not a template
    incomplete*textureReference
    incomplete*surfaceReference
    undefined type*textureReference
    undefined type*surfaceReference
  if_implicit: yes
  from: "12.0"
  include: textures/references.h
  after_cuda: textures/host.h
  says: supplied texture and surface references, which CUDA 12 removed
  faithful: The compiler and the driver still do the work, and values and error codes are those of
    CUDA 11.8.

# headers/textures/register.h says which programs need this.
- id: texture_launches
  names: nvcc_shim_link_*textures_under_fit
  link_source: textures/wrap_launches.c
  link_options: >-
    -Xlinker --wrap=__cudaPopCallConfiguration
    -Xlinker --wrap=cudaLaunchKernel -Xlinker --wrap=cudaLaunchKernel_ptsz
    -Xlinker --wrap=cudaLaunchKernelExC -Xlinker --wrap=cudaLaunchKernelExC_ptsz
    -Xlinker --wrap=cudaLaunchCooperativeKernel -Xlinker --wrap=cudaLaunchCooperativeKernel_ptsz
  says: made launches in all files see the fields of texture references
  faithful: Before each launch it gives the driver the fields of bound textures, as the runtime of
    CUDA 11 did.

# nvcc moves the attributes of our hook to CUDA's declaration of it, where clang warns of them.
- id: texture_hooks_under_clang
  signs: |
    'gnu_inline' attribute without 'extern' in C++
  for: nvcc
  options: -Wno-gnu-inline-cpp-without-extern
  says: turned off a warning of clang about gnu_inline
  faithful: It turns off one warning, which is about our own header.
