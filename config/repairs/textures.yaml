repairs:
- id: texture_references
  error_id: texture-references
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

# headers/textures/register.h says which programs need this.
- id: texture_launches
  names: nvcc_shim_link_textures_under_fit nvcc_shim_link_rdc_textures_under_fit
  link_source: textures/wrap_launches.c
  link_options: >-
    -Xlinker --wrap=__cudaPopCallConfiguration
    -Xlinker --wrap=cudaLaunchKernel -Xlinker --wrap=cudaLaunchKernel_ptsz
    -Xlinker --wrap=cudaLaunchKernelExC -Xlinker --wrap=cudaLaunchKernelExC_ptsz
    -Xlinker --wrap=cudaLaunchCooperativeKernel -Xlinker --wrap=cudaLaunchCooperativeKernel_ptsz
  says: made launches in all files see the fields of texture references

# nvcc moves the attributes of our hook to CUDA's declaration of it, where clang warns of them.
- id: texture_hooks_under_clang
  signs: |
    'gnu_inline' attribute without 'extern' in C++
  for: nvcc
  options: -Wno-gnu-inline-cpp-without-extern
  says: turned off a warning of clang about gnu_inline
